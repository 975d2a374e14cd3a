"""The combatants that can be picked: the reader's saved parties, and the stock foes."""

from typing import NamedTuple

from wfrp_phases.combat.setup import Combatant
from wfrp_phases.formats.profile_checks import checked_combatant
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import read


class Shelf(NamedTuple):
    title: str
    party: bool
    entries: list[dict[str, object]]
    """As in a fight file. Each is vetted only when it is picked."""


def shelves(book: Rulebook, stored: object) -> list[Shelf]:
    """`stored` is whatever the browser had, so anything that is not a party is passed over."""
    parties = stored.get("parties") if isinstance(stored, dict) else None
    found = [
        Shelf(title, True, _named(party))
        for title, party in (parties.items() if isinstance(parties, dict) else ())
        if isinstance(party, list)
    ]
    return [each for each in (*found, Shelf("Stock foes", False, _named([*book.foes.values()]))) if each.entries]


def picked(book: Rulebook, stock: list[Shelf], choice: str) -> list[Combatant]:
    """`choice` is a shelf's number, then a dot and an entry's number or `all`."""
    return [
        checked_combatant(book, read(Combatant, entry))._replace(
            side=str(entry.get("side") or (shelf.title if shelf.party else "Foes"))
        )
        for at, shelf in enumerate(stock)
        for nth, entry in enumerate(shelf.entries)
        if choice in (f"{at}.{nth}", f"{at}.all")
    ]


def _named(entries: list[object]) -> list[dict[str, object]]:
    return [entry for entry in entries if isinstance(entry, dict) and "name" in entry]
