"""Profiles in text with no cells to trust: a run of labels, then a run of values, matched by count."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from wfrp_phases.formats.statblocks import labels
from wfrp_phases.formats.statblocks.labels import MAIN, SCORES, SECONDARY, is_dash
from wfrp_phases.formats.statblocks.pairs import read_pairs
from wfrp_phases.formats.statblocks.passages import PADDING
from wfrp_phases.formats.statblocks.pieces import Line, Piece, Row
from wfrp_phases.formats.statblocks.scanner import Scanner, Token, by_creature
from wfrp_phases.rulebook.errors import Unreadable

FEWEST = 4
"""Fewer labels or numbers than this in a row may be only prose."""
MOST_LETTERS = 80
"""How far before a row of values its name may start."""

_NEXT = dict(pairwise(MAIN + SECONDARY))
_ASTRAY = {*MAIN[-2:], *SECONDARY[-2:]}
"""The labels that a PDF parts from the rest of their header."""


def read_running_text(lines: list[Line]) -> list[Piece]:
    return _Reader(lines).read() if any(line.text for line in lines) else []


class _Reader(Scanner):
    def __init__(self, lines: list[Line]) -> None:
        super().__init__(lines)
        self.header: list[str] = []
        self.header_line = 0
        self.answered = True

    def read(self) -> list[Piece]:
        at = 0
        while kind := self.kind_at(at):
            if kind == "caption":
                self.take(self.tokens[at].start, self.tokens[at].end)
            at = self.labels_at(at) if kind == "label" else self.values_at(at) if kind == "value" else at + 1
        self.take(len(self.text), len(self.text))
        self.close_header()
        return self.pieces

    def labels_at(self, at: int) -> int:
        run = self.run(at, "label")
        if len(run) > 2 and run[-1].row != run[-2].row == run[-3].row and self.kind_at(at + len(run)) == "word":
            run.pop()  # the start of a name such as "A Guard"
        after, first = at + len(run), run[0]
        if len(run) == 1 or (first.marked and run[1].marked and self.opens_line(at) and self.opens_line(at + 1)):
            return read_pairs(self, at)
        values, printed = len(self.run(after, "value")), {SCORES[token.text] for token in run}
        if values == 1 and len(run) < FEWEST:
            return after - 1
        if len(first.text) == 1 and SCORES[run[1].text] == "WS" and not self.opens_line(at):
            return at + 1  # the end of a name such as "Guard B"
        astray = len(printed) > 1 and printed <= _ASTRAY
        if not (len(printed) >= FEWEST or astray or (values == len(run) and self.opens_line(at))):
            return after
        keys = self.keys(run)
        carries_on = not self.answered and keys[0] == _NEXT.get(self.header[-1])
        if astray and not carries_on and not values:
            self.skip(first.start, run[-1].end)
            return after
        self.take(first.start, run[-1].end)
        if not carries_on:
            self.close_header()
            self.header, self.header_line = [], self.line_at(first.start)
        self.header += keys
        self.answered = False
        return after

    def close_header(self) -> None:
        if not self.answered:
            raise _miscount(self.header, 0, self.header_line)

    def values_at(self, at: int) -> int:
        run = self.run(at, "value")
        first, after = run[0], at + len(run)
        follows_header = not self.answered and self.tokens[at - 1].end == self.done
        if len(run) < FEWEST and not follows_header:
            return after
        before = self.text[max(self.done, first.start - MOST_LETTERS) : first.start]
        nearest = before.strip(PADDING).rpartition("\n")[2]
        if labels.HEADINGS.get(labels.bare(nearest)) in ("Armour", "Points"):
            return after
        line = self.line_at(first.start)
        if not self.header:
            raise Unreadable("These numbers have no labels above them, such as WS BS S T Ag Int WP Fel.", line=line)
        self.answered, beside, name = True, before.rpartition("\n")[2], ""
        if sheet_row := labels.sheet_row(nearest):
            self.done = run[-1].end  # the marks between a sheet's rows are not worth keeping
        elif len(beside) < MOST_LETTERS and ":" not in beside:
            self.take(first.start - len(beside), run[-1].end)
            name = beside.strip(PADDING)
        else:
            self.take(first.start, run[-1].end)
        row = Row(line, {}, name, self.header_line, sheet_row)
        self.pieces += [row] if sheet_row in ("start", "advance") else self.rows(run, row)
        return after

    def rows(self, run: list[Token], row: Row) -> Iterator[Row]:
        """The values under the header: one row, wrapped or not, or several."""
        by_line = [list(values) for _, values in groupby(run, key=lambda value: value.row)]
        if len(by_line[-1]) == 1 < len(by_line[0]) and not _fitted(self.header, len(run)):
            run = run[: -len(by_line.pop())]  # a page number
        name = row.name
        for values in [run] if _fitted(self.header, len(run)) or len(by_line[0]) == 1 else by_line:
            printed, line = [value.text for value in values], self.line_at(values[0].start)
            if name and self.header[0] in MAIN and re.fullmatch("[1-9]", printed[0]):
                name += f" {printed.pop(0)}"  # as in "Guard 2"
            if len(printed) == len(self.header) + 1 and is_dash(printed[-1]):
                printed.pop()  # the start of the next title
            keys = _fitted(self.header, len(printed))
            if not keys:
                raise _miscount(self.header, len(printed), line)
            for scores in by_creature(keys, printed):
                yield row._replace(line=line, scores=scores, name=name, mended=keys != self.header)
                name = ""


def _fitted(header: list[str], count: int) -> list[str]:
    """The labels for this many values, mending a header whose last labels went astray. Empty if none fit."""
    if set(header[:2]) <= _ASTRAY and header[2:3] in (["WS"], ["A"]) and count == len(MAIN):
        header = header[2:]
    if len(header) == count:
        return header
    whole = (list(order) for order in (MAIN, SECONDARY) if tuple(header) == order[: len(header)])
    return next(whole, []) if count == len(MAIN) and len(header) >= FEWEST else []


def _miscount(header: list[str], found: int, line: int) -> Unreadable:
    return Unreadable(
        f"The {len(header)} labels {header[0]} to {header[-1]} have {found} value{'s' * (found != 1)}, "
        "so they cannot be matched. Give each label one number, or a dash for none.",
        line=line,
    )
