"""Who acts first, over every phase roll."""

from collections import Counter

from wfrp_phases.combat import ladder
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.transition import apply, start
from wfrp_phases.odds import openings
from wfrp_phases.odds.openings import Phases, Rolls
from wfrp_phases.rulebook.model import Rulebook


class Order:
    """Each answer is for fighter 0 or 1."""

    def __init__(self, book: Rulebook, fighters: tuple[Combatant, ...], rulings: dict[str, bool]) -> None:
        self._fight = start(book, [each._replace(arrived=True, conditions=(), fortune=1) for each in fighters], rulings)
        self._rolls = [openings.rolls_of(self._fight, fighter) for fighter in self._fight.fighters]

    def first(self, who: int) -> float:
        return self._ahead(who, self._only(who, 0), self._only(1 - who, 0))

    def all_first(self, who: int) -> float:
        """The chance that every action of his comes before the other's first."""
        return self._ahead(who, self._only(who, -1), self._only(1 - who, 0))

    def first_with_fortune(self, who: int) -> float:
        """With a fortune point spent on his earliest action."""
        boosted = Counter[Phases]()
        for phases, weight in self._only(who, 0).items():
            fight = openings.dealt(self._fight, (phases, phases))
            for face in range(1, fight.numbers.fortune_die + 1):
                after = fight.copy()
                apply(after, Step("fortune", after.fighters[who].name, roll=face, action=phases[0]))
                boosted[after.fighters[who].phases] += weight
        return self._ahead(who, boosted, self._only(1 - who, 0))

    def _only(self, who: int, nth: int) -> Rolls:
        """The rolls, cut down to one of their actions."""
        found = Counter[Phases]()
        for phases, weight in self._rolls[who].items():
            found[(phases[nth],)] += weight
        return found

    def _ahead(self, who: int, mine: Rolls, theirs: Rolls) -> float:
        ladders = openings.ladders(self._fight, *((theirs, mine) if who else (mine, theirs)))
        return sum(chance for chance, fight in ladders if _opener(fight) == who)


def _opener(fight: Fight) -> int:
    return next(ladder.upcoming(fight)).who
