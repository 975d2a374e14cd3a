"""A whole encounter, simulated. Only running totals are kept, so memory does not grow with the number of fights."""

from collections.abc import Callable
from math import sqrt
from random import Random
from typing import NamedTuple

from wfrp_phases.combat import dice, ladder, phases
from wfrp_phases.combat.rolls import Needs
from wfrp_phases.combat.state import OPENING, Fight
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.transition import apply
from wfrp_phases.odds import tactics
from wfrp_phases.odds.brawl import Brawl, Targeting
from wfrp_phases.odds.openings import require_numbers
from wfrp_phases.odds.precedents import Draws
from wfrp_phases.rulebook.errors import Unreadable

STALEMATE = 20
"""If this many fights are all undecided, so would the rest be."""
Z = 1.959964
"""For 95% confidence."""


class Estimate(NamedTuple):
    value: float
    least: float
    most: float


class Encounter:
    """Fights on from `fight`. A seed gives the same totals however the fights are split among calls to `run`."""

    def __init__(
        self, fight: Fight, seed: int, targeting: Targeting = "spread", arrivals: bool = False, begun: bool = False
    ) -> None:
        """With `arrivals`, those who have yet to arrive join at once. Otherwise they stay away.

        A fight that has `begun` keeps its order of ties. Any other is rolled off each time.
        """
        self.fight = fight = fight.copy()
        for fighter in fight.fighters:
            if arrivals and fighter.presence == "awaited":
                apply(fight, Step("arrive", fighter.name))
        self.fighters = [fighter for fighter in fight.fighters if fighter.fighting]
        self.wins = dict.fromkeys((fighter.kit.side for fighter in self.fighters), 0)
        if len(self.wins) < 2:
            raise Unreadable("An encounter needs someone standing on each of two sides.")
        require_numbers(self.fighters)
        self._untouched = not begun and (fight.round, fight.phase) == (1, OPENING)
        self._tactics, self._targeting, self._rng = tactics.chosen(fight), targeting, Random(seed)
        self._precedents = Draws(fight, self._tactics)
        # A boost can leave this round's phases, and next round's borrowed one, unlike those of the rounds to come.
        unboosted = self._untouched and all(each.phases == each.standing for each in self.fighters)
        self._settled = fight.round + (0 if unboosted else 2)
        self.fights = self.undecided = self._rounds = self._squares = 0
        self._downs = [0] * len(self.fighters)

    @property
    def stalemate(self) -> bool:
        return self.undecided == self.fights >= STALEMATE

    def run(self, fights: int) -> None:
        for _ in range(fights):
            if self.stalemate:
                return
            self.play(self.opening())

    def opening(self) -> Fight:
        """A copy of the fight with all that is unknown rolled: phase dice, the roll-off, and the die of a blow."""
        fight, rng = self.fight.copy(), self._rng
        for fighter in fight.fighters:
            if fighter.fighting and not fighter.phases:
                rolled = dice.phase_dice(fight.book, fight.ruled, rng, fighter.kit.actions)
                phases.deal(fight, fighter, phases.phases_from(fight, fighter, rolled))
        if self._untouched:
            phases.order_ties(fight, tuple(sorted(fight.names, key=lambda _: rng.random())), now=True)
        else:
            ladder.rebuild(fight)
        if blow := fight.blow:
            hits = Needs("", blow.confirm, ()).faces(fight.numbers.test_die) or range(1, fight.numbers.test_die + 1)
            # A card that is face down is taken as a real attack, so that the odds cannot give a feint away.
            fight.blow = blow._replace(
                roll=blow.roll or hits[dice.roll(len(hits), rng) - 1],
                feint=blow.feint and not blow.hidden,
                hidden=False,
                confirm=fight.fighters[blow.attacker].kit.profile.ws if blow.confirm is None else blow.confirm,
            )
        return fight

    def play(self, fight: Fight, play: Callable[[Fight, Step], object] | None = None) -> None:
        """Adds one fight to the totals. Given `play`, every die is rolled and every step goes through it."""
        brawl = Brawl(fight, self._tactics, self._targeting, self._rng, play or apply)
        brawl.run(None if play else self._precedents, self._settled)
        self.fights += 1
        for at, fighter in enumerate(self.fighters):
            self._downs[at] += fight.fighters[fighter.number].out
        if len(brawl.foes) != 1:
            self.undecided += 1
            return
        rounds = fight.round - self.fight.round + 1
        self.wins[next(iter(brawl.foes))] += 1
        self._rounds += rounds
        self._squares += rounds**2

    def win(self) -> dict[str, Estimate]:
        return {side: share(wins, self.fights) for side, wins in self.wins.items()}

    def down(self) -> dict[str, Estimate]:
        return {each.name: share(downs, self.fights) for each, downs in zip(self.fighters, self._downs, strict=True)}

    def rounds(self) -> Estimate | None:
        """Of the fights that were decided, counting the round in progress."""
        count = self.fights - self.undecided
        if not count:
            return None
        mean = self._rounds / count
        error = Z * sqrt(max(self._squares / count - mean**2, 0) / max(count - 1, 1))
        return Estimate(mean, mean - error, mean + error)


def share(count: int, of: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    middle = (count + Z**2 / 2) / (of + Z**2)
    error = Z * sqrt(count * (of - count) / of + Z**2 / 4) / (of + Z**2)
    return Estimate(count / of, max(middle - error, 0.0) if count else 0.0, middle + error if count < of else 1.0)
