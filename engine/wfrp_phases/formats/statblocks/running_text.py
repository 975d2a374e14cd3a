"""Profiles in text with no cells to trust: labels then values, matched by count, or each value after its label."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from wfrp_phases.formats.statblocks import labels
from wfrp_phases.formats.statblocks.labels import DASH, MAIN, SECONDARY, is_dash
from wfrp_phases.formats.statblocks.passages import passages_of
from wfrp_phases.formats.statblocks.pieces import Line, Piece, Row, miscount
from wfrp_phases.rulebook.errors import Unreadable, quoted

_LABEL = labels.any_of(labels.SCORES)
_TOKEN = re.compile(
    rf"(?P<caption>(?:[{DASH}] )?(?:{labels.CAPTION})(?: [{DASH}](?! ?\+?\d))?)"
    rf"|(?P<label>(?:{_LABEL})(?![^\W\d]|')(?P<short> ?\([a-z]{{1,3}}\))?(?P<colon> ?[:=])?)"
    rf"|(?P<value>{labels.VALUE})(?P<aside> ?\([^()\n]{{0,200}}\))?"
    r"|(?P<word>\w+(?:['.]\w+)*)",
    re.MULTILINE,
)
_ASTRAY = list(MAIN[-2:])
"""The labels that a PDF parts from the rest of their header."""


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
    kinds = "".join("L" if found["label"] else " " for found in _TOKEN.finditer(labels.folded(text)))
    return "LLL" in kinds


def read_running_text(lines: list[Line]) -> list[Piece]:
    return _Reader(lines).read() if any(line.text for line in lines) else []


class _Reader:
    def __init__(self, lines: list[Line]) -> None:
        self.lines, self.text = lines, "\n".join(line.text for line in lines)
        self.starts = [0, *accumulate(len(line.text) + 1 for line in lines)]
        self.tokens = [self.token(found) for found in _TOKEN.finditer(labels.folded(self.text))]
        self.pieces: list[Piece] = []
        self.done = 0
        """All text before this position is in `pieces`."""
        self.header: list[str] = []
        self.header_line, self.answered, self.polish = 0, True, False

    def token(self, found: re.Match[str]) -> Token:
        kind = next(kind for kind in ("word", "value", "label", "caption") if found[kind])
        text = labels.bare(found[kind].rstrip("=")) if kind == "label" else found[kind]
        row = bisect_right(self.starts, found.start()) - 1
        return Token(kind, found.start(), found.end(), text, row, bool(found["short"] or found["colon"]))

    def read(self) -> list[Piece]:
        at = 0
        while at < len(self.tokens):
            token = self.tokens[at]
            if token.kind == "caption":
                self.take(token.start, token.end)
            step = {"label": self.labels_at, "value": self.values_at}.get(token.kind)
            at = step(at) if step else at + 1
        self.take(len(self.text), len(self.text))
        self.close_header()
        return self.pieces

    def take(self, start: int, end: int) -> None:
        """Passes over part of a profile, keeping the words before it."""
        if start > self.done:
            self.pieces += passages_of(self.text[self.done : start], self.line_at(self.done))
        self.done = end

    def line_at(self, position: int) -> int:
        return self.lines[bisect_right(self.starts, position) - 1].number

    def run(self, at: int, kind: str) -> list[Token]:
        end = at
        while end < len(self.tokens) and self.tokens[end].kind == kind:
            end += 1
        return self.tokens[at:end]

    def opens_line(self, at: int) -> bool:
        return at in (0, len(self.tokens)) or self.tokens[at - 1].row != self.tokens[at].row

    def keys(self, run: list[Token]) -> list[str]:
        printed = [token.text for token in run]
        self.polish = labels.is_polish(printed, self.polish)
        return labels.keys_of(printed, self.polish, self.line_at(run[0].start))

    def labels_at(self, at: int) -> int:
        run = self.run(at, "label")
        if len(run) > 2 and run[-1].row != run[-2].row == run[-3].row and self.run(at + len(run), "word"):
            run.pop()  # the start of a name such as "A Guard"
        after, first = at + len(run), run[0]
        values = len(self.run(after, "value"))
        if len(run) == 1:
            return self.pairs_at(at)
        if values and first.marked and run[1].marked and self.opens_line(at):
            raise Unreadable(f"{self.keys(run)[0]} has no value.", line=self.line_at(first.start))
        if values == 1 and len(run) < 4:
            return after - 1
        if len(first.text) == 1 and labels.SCORES[run[1].text] == "WS" and not self.opens_line(at):
            return at + 1  # the end of a name such as "Guard B"
        printed = [labels.SCORES[token.text] for token in run]
        if not (len(set(printed)) >= 4 or printed == _ASTRAY or (values == len(run) and self.opens_line(at))):
            return after
        keys = self.keys(run)
        self.take(first.start, run[-1].end)
        if self.answered or keys[0] != dict(zip(MAIN, (*MAIN[1:], "A"), strict=True)).get(self.header[-1]):
            self.close_header()
            self.header, self.header_line = [], self.line_at(first.start)
        self.header, self.answered = self.header + keys, False
        return after

    def close_header(self) -> None:
        if not self.answered and self.header != _ASTRAY:
            raise miscount(self.header, 0, self.header_line)

    def values_at(self, at: int) -> int:
        run = self.run(at, "value")
        after, start = at + len(run), max(self.done, self.starts[run[0].row])
        before = self.text[max(start, run[0].start - 80) : run[0].start]
        label = before.strip(' \t|,;:"')
        follows_header = not self.answered and at and self.tokens[at - 1].end == self.done
        if (len(run) < 4 and not follows_header) or self.is_armour(run):
            return after
        line = self.line_at(run[0].start)
        if not self.header:
            raise Unreadable("These numbers have no labels above them, such as WS BS S T Ag Int WP Fel.", line=line)
        if sheet_row := labels.sheet_row(label):
            self.done = run[-1].end  # the marks between a sheet's rows are not worth keeping
        elif len(before) < 80 and ":" not in label:
            self.take(start, run[-1].end)
        else:
            self.take(run[0].start, run[-1].end)
            label = ""
        self.answered = True
        if sheet_row in ("start", "advance"):
            self.pieces.append(Row(line, {}, header=self.header_line, sheet_row=sheet_row))
        else:
            self.pieces += self.rows(run, "" if sheet_row else label, sheet_row)
        return after

    def is_armour(self, run: list[Token]) -> bool:
        heading = self.text[max(self.done, run[0].start - 30) : run[0].start].strip().rpartition("\n")[2]
        return labels.bare(heading).endswith(("armour", "armor", "points", "ap"))

    def rows(self, run: list[Token], name: str, sheet_row: str) -> Iterator[Row]:
        """The values under the header: one row, wrapped or not, or several."""
        by_line = [list(values) for _, values in groupby(run, key=lambda value: value.row)]
        if len(by_line) > 1 and len(by_line[-1]) == 1 and not _fitted(self.header, len(run)):
            run = run[: -len(by_line.pop())] if len(by_line[0]) > 1 else run  # a page number
        for values in [run] if _fitted(self.header, len(run)) or len(by_line[0]) == 1 else by_line:
            printed, line = [value.text for value in values], self.line_at(values[0].start)
            if name and self.header[0] in MAIN and re.fullmatch("[1-9]", printed[0]):
                name += f" {printed.pop(0)}"  # as in "Guard 2"
            if len(printed) == len(self.header) + 1 and is_dash(printed[-1]):
                printed.pop()  # the start of the next title
            keys = _fitted(self.header, len(printed))
            if not keys:
                raise miscount(self.header, len(printed), line)
            for scores in _by_creature(zip(keys, printed, strict=True)):
                yield Row(line, scores, name, self.header_line, sheet_row, mended=keys != self.header)
                name = ""

    def pairs_at(self, at: int) -> int:
        """A chain of labels that each have their value, unless it is only a phrase such as `a 10% bonus`."""
        places = list(self.chain(at))
        if not places:
            return at + 1
        names, values = ([self.tokens[pair[side]] for pair in places] for side in (0, 1))
        first, after = names[0], places[-1][1] + 1
        signed = any(value.text[0] in f"+{DASH}" and value.text[-1] not in DASH for value in values)
        enough = 5 if signed else 2 if any(labels.SCORES[name.text] == "Ag" for name in names) else 3
        heads_line = self.opens_line(at) and (first.marked or self.opens_line(after) or len(names) > 1)
        if len(names) < enough and (signed or not (heads_line or (first.marked and len(first.text) > 3))):
            return after - 1
        self.refuse_second_value(names[-1], after)
        self.take(first.start, values[-1].end)
        count = 0
        for scores in _by_creature(zip(self.keys(names), (value.text for value in values), strict=True)):
            self.pieces.append(Row(self.line_at(names[count].start), scores))
            count += len(scores)
        return self.past_comment(after) if names[-1].marked and self.opens_line(places[-1][0]) else after

    def chain(self, at: int) -> Iterator[tuple[int, int]]:
        """The positions of each label and its value, for as long as they follow one another."""
        start = at
        while (found := self.tokens[at : at + 4]) and found[0].kind == "label":
            kinds = [token.kind for token in found]
            if kinds[1:2] != ["value"]:
                # `Magic:` and `Attacks:` also head lists of words.
                if found[0].marked and self.opens_line(at) and labels.SCORES[found[0].text] not in ("Mag", "A", "I"):
                    raise Unreadable(f"{self.keys(found[:1])[0]} has no number.", line=self.line_at(found[0].start))
                if (
                    at > start
                    and kinds[1:3] == ["label", "value"]
                    and found[0].row == found[1].row
                    and not self.opens_line(at)
                ):
                    raise Unreadable(f"{self.keys(found[:1])[0]} has no number.", line=self.line_at(found[0].start))
                return
            dashed = kinds[2:3] == ["value"] and is_dash(found[1].text) and found[1].row == found[2].row
            yield at, at + 1 + dashed
            at += 2 + dashed
            at += at < len(self.tokens) and is_dash(self.tokens[at].text)
            if found[0].marked and not self.opens_line(at) and not self.tokens[at].marked:
                return  # a comment such as `4 [S 41]`

    def refuse_second_value(self, label: Token, at: int) -> None:
        for extra in self.run(at, "value")[:1]:
            between = self.text[self.tokens[at - 1].end : extra.start]
            if not self.opens_line(at) and not is_dash(extra.text) and not between.strip(" \t|,;/"):
                printed = quoted(self.text[label.start : extra.end])
                raise Unreadable(f"{printed} has more than one value. Keep one.", line=self.line_at(label.start))

    def past_comment(self, at: int) -> int:
        """Passes over the rest of a line such as `SB: 4, from S 41`, whose numbers are not scores."""
        end = self.starts[self.tokens[at - 1].row + 1] - 1
        rest = self.text[self.done : end]
        if ":" not in rest and not has_labels(rest):
            self.done = end
            while not self.opens_line(at):
                at += 1
        return at


def _fitted(header: list[str], count: int) -> list[str]:
    """The labels for this many values, mending a header whose last labels went astray. Empty if none fit."""
    if header[:2] == _ASTRAY and header[2:3] in (["WS"], ["A"]) and count == len(MAIN):
        header = header[2:]
    if len(header) == count:
        return header
    whole = (list(order) for order in (MAIN, SECONDARY) if tuple(header) == order[: len(header)])
    return next(whole, []) if count == len(MAIN) and len(header) >= 4 else []


def _by_creature(scores: Iterator[tuple[str, str]]) -> Iterator[dict[str, str]]:
    """A label that comes again starts another creature."""
    found: dict[str, str] = {}
    for key, value in scores:
        if key in found:
            yield found
            found = {}
        found[key] = value
    yield found
