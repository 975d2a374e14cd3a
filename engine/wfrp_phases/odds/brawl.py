"""One fight played to its end on the engine, with random dice."""

from collections.abc import Callable
from random import Random
from typing import Literal

from wfrp_phases.combat import conditions, damage, dice, ladder, turns
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.transition import apply
from wfrp_phases.odds.precedents import Draws
from wfrp_phases.odds.tactics import Tactics, action_for, next_turn, reaction

Targeting = Literal["spread", "weakest", "random"]

QUIET_ROUNDS = 100
"""A fight in which nobody loses a Wound for this long is left undecided."""


class Brawl:
    """Plays `fight` in place. The steps that it rolls for go through `play`, which a caller may wrap to keep a log."""

    def __init__(
        self,
        fight: Fight,
        tactics: Tactics,
        targeting: Targeting,
        rng: Random,
        play: Callable[[Fight, Step], object] = apply,
    ) -> None:
        self.fight, self._tactics, self._targeting, self._rng, self._play = fight, tactics, targeting, rng, play
        self._die, self._last_wound = fight.numbers.test_die, fight.round
        self._count_heads()

    def run(self, precedents: Draws | None = None, from_round: int = 1) -> None:
        """Afterwards, `foes` has the one side left standing, or several in an undecided fight."""
        fight, rng = self.fight, self._rng
        attacks = {do for do, action in fight.book.actions.items() if action.mechanic in turns.ATTACKS}
        self._finish_the_moment()
        while len(self.foes) > 1:
            if not (turn := next_turn(fight)):
                if fight.round - self._last_wound >= QUIET_ROUNDS:
                    return
                ladder.next_round(fight)
                continue
            fighter, do = turn
            target = self._target(fighter) if do in attacks else None
            blow = None
            if target and precedents and fight.round >= from_round:
                blow = precedents.play(fight, fighter, do, target, rng)
            if blow is None:
                self._act(fighter, do, target)
            elif blow[1]:
                damage.wound(fight, *blow, fights_on=False)
                self._after_wounds(blow[0])

    def _after_wounds(self, victim: Fighter) -> None:
        self._last_wound = self.fight.round
        if victim.out:
            self._count_heads()

    def _count_heads(self) -> None:
        up = [fighter for fighter in self.fight.fighters if fighter.fighting]
        sides = dict.fromkeys(fighter.kit.side for fighter in up)
        self.foes = {side: [fighter for fighter in up if fighter.kit.side != side] for side in sides}

    def _finish_the_moment(self) -> None:
        """A fight taken up in the middle may have a blow to answer, parting blows owed and actions held."""
        fight = self.fight
        self._react()
        while fight.leaving and (owed := [n for n in fight.leaving.foes if not conditions.unfit(fight.fighters[n])]):
            self._play(fight, Step("parting-blow", fight.fighters[min(owed)].name, roll=self._roll()))
            self._react()
        for fighter in sorted((each for each in fight.fighters if "held" in each.marks), key=lambda each: each.rank):
            while len(self.foes) > 1 and "held" in fighter.marks and not conditions.unfit(fighter):
                if not (do := action_for(fight, fighter, fighter.marks.index("held"))):
                    break
                self._act(fighter, do, self._target(fighter), "held")

    def _roll(self) -> int:
        return dice.roll(self._die, self._rng)

    def _act(self, fighter: Fighter, do: str, target: Fighter | None, pay: Literal["held"] | None = None) -> None:
        fight = self.fight
        if target and fight.book.actions[do].mechanic in turns.ATTACKS:
            self._play(fight, Step(do, fighter.name, target=target.name, roll=self._roll(), pay=pay))
            self._react()
        else:
            self._play(fight, Step(do, fighter.name, pay=pay))

    def _react(self) -> None:
        fight = self.fight
        while response := reaction(fight, self._tactics):
            fighter, do, flanks = response
            if do == "take":
                had = fighter.wounds
                self._play(fight, dice.with_damage(fight, Step(do, fighter.name), self._rng))
                if fighter.wounds != had or fighter.out:
                    self._after_wounds(fighter)
            else:
                roll, second = self._roll(), self._roll() if do == "riposte" else None
                self._play(fight, Step(do, fighter.name, roll=roll, attack_roll=second, to="flank" if flanks else None))
        ladder.close_exchange(fight)

    def _target(self, fighter: Fighter) -> Fighter:
        foes = self.foes[fighter.kit.side]
        if self._targeting == "spread":
            if fighter.last_target is not None and (last := self.fight.fighters[fighter.last_target]) in foes:
                return last
            foes = [foe for foe in foes if foe.number in fighter.engaged] or foes
            fewest = min(len(foe.engaged) for foe in foes)
            foes = [foe for foe in foes if len(foe.engaged) == fewest]
        elif self._targeting == "weakest":
            return min(foes, key=lambda foe: foe.wounds or 0)
        return foes[dice.roll(len(foes), self._rng) - 1]
