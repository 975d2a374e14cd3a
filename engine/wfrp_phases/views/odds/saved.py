"""The combatants that can be picked: the reader's saved parties, and the stock foes."""

from contextlib import suppress
from typing import NamedTuple

from wfrp_phases.combat.setup import Combatant
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.odds.samples import FENCER, RAIDER


class Shelf(NamedTuple):
    title: str
    party: bool
    entries: list[dict[str, object]]
    """As in a fight file. Each is vetted only when it is picked."""


def shelves(book: Rulebook, stored: str | None) -> list[Shelf]:
    found = []
    if stored:
        from wfrp_phases.formats.parties import read_parties

        with suppress(Unreadable):  # the tracker keeps them, and is the one to say what is wrong
            found = [Shelf(title, True, _named(party)) for title, party in read_parties(stored).items()]
    return [each for each in (*found, Shelf("Stock foes", False, _named((*book.foes.values(),)))) if each.entries]


def picked(book: Rulebook, stock: list[Shelf], choice: str) -> list[Combatant]:
    """`choice` is a shelf's number, then a dot and an entry's number or `all`."""
    if not choice:
        return []
    from wfrp_phases.formats.parties import members_of

    entries = tuple(
        entry
        for at, shelf in enumerate(stock)
        for nth, entry in enumerate(shelf.entries)
        if choice in (f"{at}.{nth}", f"{at}.all")
    )
    return [
        each._replace(side=each.side or (RAIDER if each.npc else FENCER)["side"]) for each in members_of(book, entries)
    ]


def _named(entries: tuple[object, ...]) -> list[dict[str, object]]:
    return [entry for entry in entries if isinstance(entry, dict) and "name" in entry]
