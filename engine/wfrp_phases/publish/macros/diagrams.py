"""The diagrams. Their numbers come from the rulebook and the engine, so they follow an edit."""

from typing import NamedTuple

from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.transition import start
from wfrp_phases.publish.macros.here import Here, named
from wfrp_phases.rulebook.model import Rulebook

__all__ = ["diagram"]

_DIAGRAMS = {name: f"reference/diagrams/{name}.html" for name in ("phase-ladder", "defences", "flank")}
_CAST = (("You", 47, (2, 9)), ("An orc", 25, (4, 8)))


class Lane(NamedTuple):
    name: str
    agility: int
    bonus: int
    dice: list[int]
    phases: list[int]


def diagram(here: Here, name: str) -> str:
    lanes = [_lane(here.book, *each) for each in _CAST]
    return here.render(named("diagram", name, _DIAGRAMS), lanes=lanes)


def _lane(book: Rulebook, name: str, agility: int, faces: tuple[int, int]) -> Lane:
    """The sample faces are stretched to suit any number of actions and any die."""
    numbers = book.numbers
    dice = [(faces[at % 2] + at // 2 * 3 - 1) % numbers.phase_die + 1 for at in range(numbers.actions_per_round)]
    (fighter,) = start(book, [Combatant(name, agility, dice=tuple(dice))], {"doubles-act-twice": True}).fighters
    return Lane(name, agility, max(fighter.phases) - max(dice), dice, list(fighter.phases))
