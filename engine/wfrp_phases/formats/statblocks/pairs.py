"""Scores that each follow their own label: `CC 36/CT 28`, or one to a line."""

from collections.abc import Iterator

from wfrp_phases.formats.statblocks.labels import DASH, SCORES, is_dash
from wfrp_phases.formats.statblocks.pieces import Row
from wfrp_phases.formats.statblocks.scanner import Scanner, Token, by_creature, has_labels
from wfrp_phases.rulebook.errors import Unreadable, quoted


def read_pairs(scan: Scanner, at: int) -> int:
    """Reads the chain of pairs that starts at this token, if there is one, and gives the next token to look at."""
    places = list(_chain(scan, at))
    if not places:
        return at + 1
    names, values = ([scan.tokens[pair[side]] for pair in places] for side in (0, 1))
    after = places[-1][1] + 1
    if _is_phrase(names, values, scan.opens_line(at), scan.opens_line(after)):
        return after - 1
    _refuse_second_value(scan, names[-1], after)
    scan.take(names[0].start, values[-1].end)
    count = 0
    for scores in by_creature(scan.keys(names), (value.text for value in values)):
        scan.pieces.append(Row(scan.line_at(names[count].start), scores))
        count += len(scores)
    return _past_comment(scan, after) if names[-1].marked and scan.opens_line(places[-1][0]) else after


def _chain(scan: Scanner, at: int) -> Iterator[tuple[int, int]]:
    """The positions of each label and its value, for as long as they follow one another."""
    while scan.kind_at(at) == "label":
        label, *next_two = scan.tokens[at : at + 3]
        kinds = [token.kind for token in next_two]
        if kinds[:1] != ["value"]:
            # `Magic:` and `Attacks:` also head lists of words.
            on_its_line = label.marked and SCORES[label.text] not in ("Mag", "A", "I")
            if on_its_line if scan.opens_line(at) else (kinds == ["label", "value"] and not scan.opens_line(at + 1)):
                raise Unreadable(f"{scan.keys([label])[0]} has no number.", line=scan.line_at(label.start))
            return
        dashed = kinds[1:] == ["value"] and is_dash(next_two[0].text) and not scan.opens_line(at + 2)
        yield at, at + 1 + dashed
        at += 2 + dashed
        at += scan.kind_at(at) == "value" and is_dash(scan.tokens[at].text)
        if label.marked and not scan.opens_line(at) and not scan.tokens[at].marked:
            return  # a comment such as `4 [S 41]`


def _is_phrase(names: list[Token], values: list[Token], opens_line: bool, ends_line: bool) -> bool:
    """Prose such as `a 10% bonus` or `S +10, T +10` also has labels before numbers."""
    if any(value.text[0] in f"+{DASH}" and not is_dash(value.text) for value in values):
        return len(names) < 5
    if len(names) > 1:
        return not (opens_line or len(names) > 2 or any(SCORES[name.text] == "Ag" for name in names))
    return not ((opens_line and ends_line) or (names[0].marked and (opens_line or len(names[0].text) > 3)))


def _refuse_second_value(scan: Scanner, label: Token, at: int) -> None:
    if scan.kind_at(at) == "value" and not scan.opens_line(at) and not is_dash((extra := scan.tokens[at]).text):
        between = scan.text[scan.tokens[at - 1].end : extra.start]
        if not between.strip(" \t|,;/"):
            printed = quoted(scan.text[label.start : extra.end])
            raise Unreadable(f"{printed} has more than one value. Keep one.", line=scan.line_at(label.start))


def _past_comment(scan: Scanner, at: int) -> int:
    """Passes over the rest of a line such as `SB: 4, from S 41`, whose numbers are not scores."""
    end = scan.starts[scan.tokens[at - 1].row + 1] - 1
    rest = scan.text[scan.done : end]
    if ":" not in rest and not has_labels(rest):
        scan.done = end
        while not scan.opens_line(at):
            at += 1
    return at
