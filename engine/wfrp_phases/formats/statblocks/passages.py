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
    rf"|^[| ]{{0,2}}(?!(?:\w+ )?(?:{labels.any_of(labels.PLACES)}) ?:)(?P<other>[^\W\d][\w' ]{{0,30}}):"
    r"|\n+(?=\n)|(?=[—–] [^—–\n]{1,40} statistics)",
    re.MULTILINE,
)
_UNFINISHED = re.compile(r"(?:^|[^,],| and| or)$")
_KNOWN_AT_END = re.compile(rf"\b(?:{_KNOWN}) ?$")


def passages_of(text: str, line: int) -> list[Passage]:
    """The first passage has no heading, nor has one after an empty line. Only the first may be empty."""
    passages: list[Passage] = []
    kind, heading, start = "", "", 0
    for found in (*_BREAK.finditer(labels.folded(text)), None):
        end = found.start() if found else len(text)
        if found and found[0][:1] == "\n" and kind and _UNFINISHED.search(text[max(start, end - 6) : end]):
            continue  # an empty line after a heading, or in the middle of its list
        if (body := text[start:end].strip(PADDING)) or kind or not passages:
            passages.append(Passage(line, kind, heading, body))
        if found:
            line += text.count("\n", start, found.end())
            start = found.end()
            heading = text[slice(*found.span(found.lastgroup))].strip() if found.lastgroup else ""
            if found["other"] and (known := _KNOWN_AT_END.search(found["other"])) and known.start():
                passages.append(Passage(line, "", "", heading[: known.start()].strip()))
                heading = heading[known.start() :]
            kind = labels.HEADINGS.get(labels.bare(heading), "Other") if heading else ""
    return passages
