"""Vetting the stock foes, which the rulebook holds as plain data because it knows nothing of combatants."""

from pathlib import Path

from wfrp_phases.combat.setup import Combatant
from wfrp_phases.formats.profile_checks import checked_combatant
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.layers import Layers
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import read


def check_foes(book: Rulebook, folder: Path) -> None:
    """Raises `Unreadable` with the file and line, in `folder`, of the first foe that could not join a fight."""
    for name, foe in book.foes.items():
        try:
            checked_combatant(book, read(Combatant, foe))
        except Unreadable:
            with Layers(folder).foes[name].origin.at():
                raise
