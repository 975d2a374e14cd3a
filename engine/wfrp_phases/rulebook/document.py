"""A YAML or JSON file as plain data, able to say on which line a value stands."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wfrp_phases.rulebook.errors import Place, Unreadable
from wfrp_phases.rulebook.records import slug

MOST_BYTES = 8_000_000
MOST_VALUES = 750_000
"""Counted by the lines, commas and opening brackets, which takes no parsing."""


def text_of(content: bytes | str, name: str) -> str:
    """The text of a file that someone saved, within the size limit."""
    if len(content) > MOST_BYTES:
        raise Unreadable(f"This is too large: the limit is {MOST_BYTES // 1_000_000} MB.", file=name)
    if isinstance(content, str):
        return content.removeprefix("\ufeff")
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as fault:
        line = content.count(b"\n", 0, fault.start) + 1
        raise Unreadable("This is not UTF-8 text. Save it as UTF-8 and try again.", file=name, line=line) from None


class Document:
    """`data` holds dicts, lists and untyped scalars, for `records.read` to convert."""

    def __init__(self, content: bytes | str, name: str) -> None:
        self.name = name
        self._text = text_of(content, name)
        if sum(map(self._text.count, "\n,[{")) > MOST_VALUES:
            raise Unreadable(f"This holds too much: the limit is {MOST_VALUES:,} values.", file=name)
        with self.located():
            self.data = self._parse()

    @contextmanager
    def located(self) -> Iterator[None]:
        """Gives this file's name and line to any `Unreadable` raised inside."""
        try:
            yield
        except Unreadable as fault:
            if not fault.file:
                fault.file, fault.line = self.name, fault.line or self.line(fault.place)
            raise

    def line(self, place: Place) -> int:
        """The line of `place`, or of the nearest thing around it. Only an error needs it, so it parses again."""
        from wfrp_phases.rulebook.yaml_tree import lines_of

        lines = lines_of(self._text)
        place = tuple(slug(key) if isinstance(key, str) else key for key in place)
        return next((lines[place[:end]] for end in range(len(place), -1, -1) if place[:end] in lines), 1)

    def _parse(self) -> object:
        # JSON is what the browser stores, and reading it must not cost the import of PyYAML.
        if self._text.lstrip().startswith(("{", "[")):
            with suppress(ValueError, RecursionError):
                return json.loads(self._text, object_pairs_hook=_without_repeats)
        from wfrp_phases.rulebook.yaml_tree import tree_of

        return tree_of(self._text)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(key)  # the YAML reader then names the line
        mapping[key] = value
    return mapping
