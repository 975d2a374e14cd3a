"""Those on the GM's phase list, and the buttons that change them."""

from random import Random

from wfrp_phases.combat.dice import rolled_off
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.formats.profile_checks import MOST_COMBATANTS, MOST_NAME
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.mechanics import Switches
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.phases.entries import Entry, entry_from, reading, with_roll

YOU = "You"
TOO_MANY = f"The list holds at most {MOST_COMBATANTS} combatants."


def line_up_from(book: Rulebook, fields: dict[str, str]) -> list[Entry]:
    """The lines `who1`, `who2` and on. An address edited by hand may skip a number or repeat a name."""
    numbers = [key[3:] for key in fields if key.startswith("who") and key[3:].isdecimal()]
    if len(numbers) > MOST_COMBATANTS:
        raise Unreadable(TOO_MANY)
    entries, taken = [], {YOU.casefold()}
    for number in sorted(numbers, key=lambda number: (len(number), number)):
        name = typed = " ".join(fields[f"who{number}"].split())[: MOST_NAME * 2] or "Unnamed"
        times = 1
        while name.casefold() in taken:
            times += 1
            name = f"{typed} {times}"
        taken.add(name.casefold())
        entries.append(entry_from(book, fields, name, number))
    return entries


def line_up_fields(entries: list[Entry]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for number, entry in enumerate(entries, 1):
        fields |= {f"who{number}": entry.name, **entry.fields(number)}
    return fields


def with_group(book: Rulebook, ruled: Switches, entries: list[Entry], group: Entry, rng: Random) -> list[Entry]:
    """Each member rolls whatever dice the group was not given (groups-roll-apart)."""
    from wfrp_phases.formats.groups import numbered

    if len(group.name) > MOST_NAME:
        raise Unreadable(f"A name may have at most {MOST_NAME} letters.", ("name",))
    names = numbered(group.name, (YOU, *(entry.name for entry in entries)))
    if len(entries) + len(names) > MOST_COMBATANTS:
        raise Unreadable(TOO_MANY, ("name",))
    checked = reading(book, ruled, group)
    if checked.fault or not group.ag:
        raise Unreadable(checked.fault or "Give an Agility.", (checked.at or "ag",))
    return [*entries, *(with_roll(book, ruled, group._replace(name=name), rng) for name in names)]


def with_ties_rolled(book: Rulebook, ruled: Switches, entries: list[Entry], rng: Random) -> list[Entry]:
    """Where phase and Agility tie, the list's order decides, so a roll-off is a new order."""
    by_name = {entry.name: entry for entry in entries}
    profiles = [reading(book, ruled, entry).profile or Combatant(entry.name, -1) for entry in entries]
    return [by_name[profile.name] for profile in rolled_off(profiles, rng)]
