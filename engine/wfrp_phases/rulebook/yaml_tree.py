"""YAML as dicts, lists and text, built from the parser's events.

`safe_load` would read the roll 047 as 39 and the name No as false, keep the last of two equal keys, and expand
aliases without limit.
"""

from contextlib import suppress
from typing import Any

import yaml

from wfrp_phases.rulebook.errors import Place, Unreadable, quoted
from wfrp_phases.rulebook.records import slug

MOST_DEPTH = 20
MOST_ALIASED = 100_000
"""How many values the aliases of one file may stand for."""

_HINTS = {
    "\t": " Indent with spaces, not tabs.",
    "\xa0": " There is a no-break space here: type an ordinary one.",
    "```": " Leave out the ``` lines around it.",
}
_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


def tree_of(text: str) -> object:
    try:
        return _Builder(text, None).document()
    except yaml.MarkedYAMLError as fault:
        mark = fault.problem_mark
        begun = f" ({fault.context} from line {fault.context_mark.line + 1})" if fault.context_mark else ""
        rows = "".join(text.split("\n")[max(mark.line - 1, 0) : mark.line + 1]) if mark else ""
        hint = next((advice for sign, advice in _HINTS.items() if sign in rows), "")
        raise Unreadable(
            f"This is not valid YAML: {fault.problem}{begun}.{hint}", line=mark.line + 1 if mark else 1
        ) from None
    except (yaml.YAMLError, UnicodeError):
        line = next((at for at, row in enumerate(text.split("\n"), 1) if not "".join(row.split()).isprintable()), 1)
        raise Unreadable("This holds a control character, so it is not a text file.", line=line) from None


def lines_of(text: str) -> dict[Place, int]:
    """The line of every value, by its place with the keys as slugs."""
    lines: dict[Place, int] = {}
    with suppress(yaml.YAMLError, UnicodeError, Unreadable):  # some valid JSON is not YAML
        _Builder(text, lines).document()
    return lines


class _Builder:
    def __init__(self, text: str, lines: dict[Place, int] | None) -> None:
        self.events: Any = yaml.parse(text, _LOADER)
        self.lines = lines
        self.anchors: dict[str, tuple[object, int]] = {}
        self.values = self.aliased = 0

    def document(self) -> object:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, ())
                if found is not None and value is not None:
                    raise _at(event, "A second document starts here. Keep one to a file.")
                found = value if found is None else found
        return found

    def value(self, event: Any, place: Place) -> object:
        if len(place) > MOST_DEPTH:
            raise _at(event, f"This is nested too deeply: the limit is {MOST_DEPTH} levels.")
        if self.lines is not None:
            self.lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        before = self.values
        self.values += 1
        value: object
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(place)
        else:
            value = self.mapping(place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def alias(self, event: Any) -> object:
        if event.anchor not in self.anchors:
            raise _at(event, f"The alias {quoted(event.anchor)} has no anchor above it.")
        value, size = self.anchors[event.anchor]
        self.values += size
        self.aliased += size
        if self.aliased > MOST_ALIASED:
            raise _at(event, f"The aliases expand too far: the limit is {MOST_ALIASED:,} values.")
        return value

    def sequence(self, place: Place) -> list[object]:
        items: list[object] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if (item := self.value(event, (*place, len(items)))) is not None:
                items.append(item)
        return items

    def mapping(self, place: Place) -> dict[str, object]:
        found: dict[str, object] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise _at(key, "A key must be plain text. Put quotes around a value that holds braces.")
            if key.value in found:
                raise _at(key, f"The key {quoted(key.value)} is repeated.")
            inner = (*place, key.value)
            if self.lines is not None:
                inner = (*place, slug(key.value))
                self.lines[inner] = key.start_mark.line + 1  # type: ignore[union-attr]
            found[key.value] = self.value(next(self.events), inner)
        return {**found.pop("<<"), **found} if isinstance(found.get("<<"), dict) else found  # type: ignore[dict-item]


def _at(event: Any, cause: str) -> Unreadable:
    return Unreadable(cause, line=event.start_mark.line + 1)
