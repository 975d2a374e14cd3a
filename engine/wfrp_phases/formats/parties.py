"""Saved parties and foes: named lists of combatants, stored together as JSON."""

import json
from typing import NamedTuple

from wfrp_phases.combat.setup import Combatant
from wfrp_phases.formats.fight_file import FORMAT, check_format
from wfrp_phases.formats.profile_checks import checked_combatant
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import plain, read

Parties = dict[str, tuple[object, ...]]
"""Members stay as plain data until their party is used, so that one which today's rules refuse harms no other."""


class _Stored(NamedTuple):
    format: int = FORMAT
    parties: Parties = {}  # noqa: RUF012


def read_parties(text: str) -> Parties:
    try:
        data = json.loads(text or "{}")
        check_format(data.get("format") if isinstance(data, dict) else None)
        return read(_Stored, data).parties
    except (ValueError, RecursionError, Unreadable) as fault:
        cause = fault.cause if isinstance(fault, Unreadable) else "They are damaged."
        raise Unreadable(f"The saved parties cannot be read, and are left as they are. {cause}") from None


def parties_text(parties: Parties) -> str:
    return json.dumps({"format": FORMAT, "parties": parties})


def as_party(members: list[Combatant]) -> tuple[object, ...]:
    """What outlasts one fight: no dice and no conditions."""
    return tuple(plain(each._replace(dice=(), conditions=(), arrived=True)) for each in members)


def members_of(book: Rulebook, party: tuple[object, ...]) -> list[Combatant]:
    return [checked_combatant(book, read(Combatant, each)) for each in party]
