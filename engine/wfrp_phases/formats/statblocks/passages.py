"""The words around a profile, cut at headings such as `Skills:`."""

import re

from wfrp_phases.formats.statblocks import labels
from wfrp_phases.formats.statblocks.pieces import Passage

PADDING = ' \t\n|,;:"'
_KNOWN = labels.any_of(labels.HEADINGS)
_LISTS = labels.any_of({name: kind for name, kind in labels.HEADINGS.items() if name.endswith("s") or kind != "Name"})
_BREAK = re.compile(
    rf"(?<![\w(])(?P<known>{_KNOWN})(?: ?\([^()\n]{{1,30}}\))? ?:"
    rf"|^[| \t\"]{{0,4}}(?P<cell>{_LISTS}|name)(?:\"? ?[\t|,;=]| [{labels.DASH}] |$)"
    rf"|^(?!(?:\w+ )?(?:{labels.any_of(labels.PLACES)}) ?:)(?P<other>[^\W\d][\w' ]{{0,30}}):"
    r"|\n(?=\n)",
    re.MULTILINE,
)
_KNOWN_AT_END = re.compile(rf"\b(?:{_KNOWN}) ?$")


def passages_of(text: str, line: int) -> list[Passage]:
    """The first passage has no heading, nor has one after an empty line. Only the first may be empty."""
    passages, kind, heading, start = [], "", "", 0
    for found in (*_BREAK.finditer(labels.folded(text)), None):
        body = text[start : found.start() if found else None]
        if found and not found.lastgroup and kind and not body.strip(PADDING):
            continue  # an empty line between a heading and its list
        if kind or body.strip(PADDING) or not passages:
            passages.append(Passage(line, kind, heading, body.strip(PADDING)))
        if found:
            line += text.count("\n", start, found.end())
            start = found.end()
            heading = text[slice(*found.span(found.lastgroup))].strip() if found.lastgroup else ""
            if found["other"] and (known := _KNOWN_AT_END.search(found["other"])) and known.start():
                passages.append(Passage(line, "", "", heading[: known.start()].strip()))
                heading = heading[known.start() :]
            kind = labels.HEADINGS.get(labels.bare(heading), "Other") if heading else ""
    return passages
