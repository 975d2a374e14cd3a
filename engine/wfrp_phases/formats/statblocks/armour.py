"""A block's armour points."""

import re

from wfrp_phases.formats.statblocks import labels
from wfrp_phases.formats.statblocks.labels import LOCATIONS, PLACES
from wfrp_phases.formats.statblocks.pieces import Passage
from wfrp_phases.formats.statblocks.scores import MOST_OTHERWISE
from wfrp_phases.rulebook.errors import Unreadable, quoted

_TOKEN = re.compile(rf"\b({labels.any_of(PLACES)})(?![a-z])|(?<![\w.])([{labels.DASH}]?\d{{1,9}})(?:\.0+)?(?!\w)")
_MORE = re.compile(rf"(?:\w+ )?(?:{labels.any_of(PLACES)})(?:\W{{0,3}}\d|\W*$)|\d+ (?:{labels.any_of(PLACES)})\b|\d+,")
_EVERYWHERE = re.compile(
    r"(?:all(?: locations)?:? )?(\d{1,9})(?:\.0+)?(?: ?\(?(?:on )?all(?: locations| over)?\)?)?\.?"
)


def armour_of(lists: dict[str, Passage], notes: list[str]) -> int | dict[str, int] | None:
    """Only stated points count: what `Leather Jack` covers is not guessed."""
    given = [lists[kind] for kind in ("Points", "Armour") if kind in lists and lists[kind].text]
    for passage in given:
        first = labels.folded(passage.text).partition("\n")[0].strip(' .,"')
        if points := _by_location(passage, notes):
            return points
        if found := _EVERYWHERE.fullmatch(first):
            return _checked(found[1], passage)
        if first in labels.NOTHING:
            return 0
    if given:
        notes.append(f"The armour {quoted(given[0].text)} gives no points by location, so none were counted.")
    return None


def _by_location(passage: Passage, notes: list[str]) -> dict[str, int]:
    """Reads `Head 0, Arms 1`, `0 head, 1 arms` and `Arms and Body 1`."""
    first, *others = labels.folded(passage.text).split("\n")
    tokens = _TOKEN.findall(first)
    for line in others:
        # A number on a line of its own is a page number, unless a location is waiting for it.
        if _MORE.match(line) or (tokens and tokens[-1][0] and not tokens[0][1] and line[:1].isdigit()):
            tokens += _TOKEN.findall(line)
    if not any(place for place, _ in tokens) or not any(number for _, number in tokens):
        return {}
    found: dict[str, set[int]] = {}
    places: list[str] = []
    for place, number in reversed(tokens) if tokens[0][1] else tokens:
        if place:
            places.append(PLACES[place])
        elif not places:
            raise _unmatched(passage)
        else:
            for each in places:
                found.setdefault(each, set()).add(_checked(number, passage))
            if len(places) > 1:
                notes.append(f"One armour value, {number}, was read for {' and '.join(dict.fromkeys(places))}.")
            places = []
    if places:
        raise _unmatched(passage)
    notes += [
        f"The armour on the {each} differs by side: the lower was used." for each in found if len(found[each]) > 1
    ]
    return {location: min(found[location]) for location in LOCATIONS if location in found}


def _checked(number: str, passage: Passage) -> int:
    if not number.isdecimal() or int(number) > MOST_OTHERWISE:
        raise Unreadable(f"Armour points run from 0 to {MOST_OTHERWISE}, not {quoted(number)}.", line=passage.line)
    return int(number)


def _unmatched(passage: Passage) -> Unreadable:
    return Unreadable(
        f"The armour points {quoted(passage.text)} do not give one number to each location. "
        "Write them as “Head 0, Arms 1, Body 1, Legs 0”.",
        line=passage.line,
    )
