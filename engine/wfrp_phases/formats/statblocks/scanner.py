"""Running text as labels, values and words, and the record of how much of it has been read."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from wfrp_phases.formats.statblocks import labels
from wfrp_phases.formats.statblocks.labels import DASH
from wfrp_phases.formats.statblocks.passages import passages_of
from wfrp_phases.formats.statblocks.pieces import Line, Piece

_TOKEN = re.compile(
    rf"(?P<caption>(?:[{DASH}] )?(?:{labels.CAPTION})(?: [{DASH}](?! ?\+?\d))?)"
    rf"|(?P<label>(?:{labels.any_of(labels.SCORES)})(?![^\W\d]|')(?: ?\([a-z]{{1,3}}\))?(?: ?[:=])?)"
    rf"|(?P<value>{labels.VALUE})(?: ?\([^()\n]{{0,200}}\))?"
    r"|(?P<word>\w+(?:['.]\w+)*)",
    re.MULTILINE,
)


class Token(NamedTuple):
    kind: str
    start: int
    end: int
    text: str
    row: int
    """Its position among the lines."""
    marked: bool
    """A label with a colon, or in both its long and short forms."""


def has_labels(text: str) -> bool:
    """Whether three labels stand together, as in a header."""
    return "LLL" in "".join("L" if found["label"] else " " for found in _TOKEN.finditer(labels.folded(text)))


class Scanner:
    def __init__(self, lines: list[Line]) -> None:
        self.lines, self.text = lines, "\n".join(line.text for line in lines)
        self.starts = [0, *accumulate(len(line.text) + 1 for line in lines)]
        self.tokens = [self._token(found) for found in _TOKEN.finditer(labels.folded(self.text))]
        self.pieces: list[Piece] = []
        self.done = 0
        """All text before this position has been read."""
        self._kept: list[str] = []
        self._kept_line = 0
        self._polish = False

    def _token(self, found: re.Match[str]) -> Token:
        kind = found.lastgroup or ""
        text, row = found[kind], bisect_right(self.starts, found.start()) - 1
        if kind == "label":
            return Token(kind, *found.span(), labels.bare(text.rstrip("=")), row, text[-1] in ":=)")
        return Token(kind, *found.span(), text, row, False)

    def skip(self, start: int, end: int) -> None:
        """Passes over something that strayed into the words around it."""
        self._kept_line = self._kept_line or self.line_at(self.done)
        self._kept.append(self.text[self.done : start])
        self.done = end

    def take(self, start: int, end: int) -> None:
        """Passes over part of a profile, and makes passages of the words before it."""
        self.skip(start, end)
        if (words := "".join(self._kept)).strip():
            self.pieces += passages_of(words, self._kept_line)
        self._kept, self._kept_line = [], 0

    def line_at(self, position: int) -> int:
        return self.lines[bisect_right(self.starts, position) - 1].number

    def kind_at(self, at: int) -> str:
        return self.tokens[at].kind if at < len(self.tokens) else ""

    def run(self, at: int, kind: str) -> list[Token]:
        end = at
        while self.kind_at(end) == kind:
            end += 1
        return self.tokens[at:end]

    def opens_line(self, at: int) -> bool:
        return at in (0, len(self.tokens)) or self.tokens[at - 1].row != self.tokens[at].row

    def keys(self, run: list[Token]) -> list[str]:
        printed = [token.text for token in run]
        self._polish = labels.is_polish(printed, self._polish)
        return labels.keys_of(printed, self._polish, self.line_at(run[0].start))


def by_creature(keys: Iterable[str], values: Iterable[str]) -> Iterator[dict[str, str]]:
    """A label that comes again starts another creature."""
    found: dict[str, str] = {}
    for key, value in zip(keys, values, strict=True):
        if key in found:
            yield found
            found = {}
        found[key] = value
    yield found
