"""The race to the first critical hit: chance flows along the legs of a duel, over both fighters' Wounds.

Every wounding moves a fighter up at least one level, so the cells whose two levels have the same sum depend only on
earlier ones. Such a diagonal is packed into one integer, as fixed-point lanes, and one multiplication moves it all.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from wfrp_phases.odds.legs import ENDLESS, ROUNDS, Legs
from wfrp_phases.odds.wounds import Harm

BITS, LANE = 59, 120
"""A lane holds the product of two chances, and both fill a whole number of Python's 30-bit digits."""
ONE = 1 << BITS
NEGLIGIBLE = 1e-15


class Outcome(NamedTuple):
    falls: tuple[float, float]
    """Each fighter's chance of going down first."""
    endless: float
    new_rounds: float


class Levels(NamedTuple):
    """How hurt one fighter can be."""

    standing: list[float]
    """The chance of still being up at each level."""
    rises: dict[Harm, list[int]]
    """The chance that a harm moves him up one level, two, and so on."""
    falls: dict[Harm, list[float]]
    """The chance of being up at each level, and then going down to this harm."""


def levels(harms: Iterable[Harm], endures: int) -> Levels:
    """A level is a Wound lost or, where all blows hurt alike, a blow taken: that is far fewer sums."""
    spreads = {harm: [chance / harm.hurts for chance in harm.chances[1:]] for harm in harms}
    falls = {}
    for harm, spread in spreads.items():
        beyond = [*accumulate(spread[::-1])][::-1] + [0.0] * endures
        falls[harm] = beyond[endures::-1]
    if len(spreads) != 1:
        rises = {harm: _fixed(spread[:endures]) for harm, spread in spreads.items()}
        return Levels([1.0] * (endures + 1 if spreads else 1), rises, falls)
    ((harm, spread),) = spreads.items()
    lost, standing, by_blow = [1.0] + [0.0] * endures, [], []
    while (up := sum(lost)) > NEGLIGIBLE:
        standing.append(up)
        by_blow.append(sum(map(mul, lost, falls[harm])))
        lost = [0.0] + [sum(map(mul, spread, lost[level::-1])) for level in range(endures)]
    return Levels(standing, {harm: [ONE]}, {harm: by_blow})


def race(ladders: Sequence[tuple[float, Legs]], endures: tuple[int, int]) -> Outcome:
    harms = {key[0]: 0 for _, legs in ladders for leg in legs.from_moment.values() for key in leg if type(key) is tuple}
    both = [levels((harm for harm in harms if harm.victim == who), endures[who]) for who in (0, 1)]
    tops = [len(each.standing) - 1 for each in both]
    longest = max(1.0, *(leg.get(ROUNDS, 0) for _, legs in ladders for leg in legs.from_moment.values()))
    flows = [_Flow(chance, legs, both, longest) for chance, legs in ladders]
    falls, other = [0.0, 0.0], {ROUNDS: 0.0, ENDLESS: 0.0}
    for diagonal in range(sum(tops) + 1):
        least, most = max(diagonal - tops[1], 0), min(diagonal, tops[0])
        # A blow leaves the other fighter's level alone, so its flow is stored with its lanes lined up by that level.
        offsets = max(tops[1] - diagonal, 0) * LANE, least * LANE
        mask = sum((2 * ONE - 1) << lane * LANE for lane in range(most - least + 1))
        totals: dict[Harm | str, int] = defaultdict(int)
        for flow in flows:
            flow.advance(offsets, mask, totals)
        for key, lanes in totals.items():
            first, second = both[0].standing, both[1].standing
            if isinstance(key, Harm):
                first, second = (first, both[1].falls[key]) if key.victim else (both[0].falls[key], second)
            chance = 0.0
            for level in range(least, most + 1):
                chance += (lanes & (1 << LANE) - 1) * first[level] * second[diagonal - level] / ONE**2
                lanes >>= LANE
            if isinstance(key, Harm):
                falls[key.victim] += chance
            else:
                other[key] += chance
    return Outcome((falls[0], falls[1]), other[ENDLESS], other[ROUNDS] * longest)


class _Flow:
    """One ladder's chances, a diagonal at a time."""

    def __init__(self, chance: float, legs: Legs, both: list[Levels], longest: float) -> None:
        place = {moment: at for at, moment in enumerate(legs.from_moment)}
        self._arriving = [round(chance * ONE) if moment == legs.first else 0 for moment in place]
        self._woundings, self._tallies = [], []
        for key in dict.fromkeys(key for leg in legs.from_moment.values() for key in leg):
            scale = longest if key == ROUNDS else 1
            column = [round(leg.get(key, 0) / scale * ONE) for leg in legs.from_moment.values()]
            if isinstance(key, tuple):
                harm, moment = key
                rises = both[harm.victim].rises[harm]
                self._woundings.append((harm, place[moment], column, rises, deque[int](maxlen=len(rises))))
            elif isinstance(key, str):
                self._tallies.append((key, column))

    def advance(self, offsets: tuple[int, int], mask: int, totals: dict[Harm | str, int]) -> None:
        here, self._arriving = self._arriving, [0] * len(self._arriving)
        for harm, moment, _, rises, earlier in self._woundings:
            here[moment] += sum(map(mul, rises, earlier)) >> offsets[harm.victim] + BITS & mask
        for harm, _, column, _, earlier in self._woundings:
            struck = sum(map(mul, column, here))
            totals[harm] += struck
            earlier.appendleft((struck >> BITS & mask) << offsets[harm.victim])
        for key, column in self._tallies:
            totals[key] += sum(map(mul, column, here))


def _fixed(chances: list[float]) -> list[int]:
    while chances and chances[-1] < NEGLIGIBLE and sum(chances) > 0.5:
        chances.pop()
    return [round(chance * ONE) for chance in chances]
