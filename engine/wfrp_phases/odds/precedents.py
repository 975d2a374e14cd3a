"""Exchanges that keep coming up in a simulation. The engine plays each out once, and a die then picks an end."""

from bisect import bisect
from collections import Counter
from itertools import accumulate
from random import Random
from typing import NamedTuple

from wfrp_phases.combat import conditions
from wfrp_phases.combat.outlook import Change, footing
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.odds.endings import Explorer
from wfrp_phases.odds.tactics import Tactics
from wfrp_phases.odds.wounds import Harm

MOST_KEPT, MOST_COUNTED = 5_000, 20_000


class _End(NamedTuple):
    attacker: Change
    target: Change
    engaged: bool
    wounds: list[float] | None
    """The running total of the chance of each number of Wounds, where a blow lands."""
    on_target: bool


class Precedents:
    def __init__(self, fight: Fight, tactics: Tactics) -> None:
        self._explorer, self._tactics = Explorer(fight), tactics
        kinds: dict[object, int] = {}
        self._kinds = [kinds.setdefault(_kind(fighter), len(kinds)) for fighter in fight.fighters]
        self._kept: dict[object, tuple[list[float], list[_End]]] = {}
        # To play an exchange in every way costs about this many plain plays, since each way copies the whole fight.
        self._worth_keeping = 4 + len(fight.fighters) // 5
        self._seen = Counter[object]()
        self._totals: dict[Harm, list[float]] = {}
        self._changes: dict[object, Change] = {}

    def play(
        self, fight: Fight, attacker: Fighter, do: str, target: Fighter, rng: Random
    ) -> tuple[Fighter, int] | None:
        """Plays an attack, and returns who is to lose how many Wounds. None leaves it unplayed: it has no precedent."""
        kinds, engaged = self._kinds, target.number in attacker.engaged
        key = (
            kinds[attacker.number],
            kinds[target.number],
            do,
            engaged,
            footing(fight, attacker),
            footing(fight, target),
        )
        if not (kept := self._kept.get(key)):
            if not self._keeps_coming_up(key):
                return None
            kept = self._kept[key] = self._explore(fight, attacker, do, target)
        mine, theirs, meet, wounds, on_target = kept[1][bisect(kept[0], rng.random())]
        mine.befall(attacker)
        theirs.befall(target)
        attacker.last_target = target.number
        if meet and not engaged:
            conditions.engage(attacker, target)
        return target if on_target else attacker, bisect(wounds, rng.random()) if wounds else 0

    def _keeps_coming_up(self, key: object) -> bool:
        if len(self._kept) >= MOST_KEPT:
            return False
        if len(self._seen) >= MOST_COUNTED:
            self._seen.clear()
        self._seen[key] += 1
        return self._seen[key] >= self._worth_keeping and bool(self._seen.pop(key))

    def _explore(self, fight: Fight, attacker: Fighter, do: str, target: Fighter) -> tuple[list[float], list[_End]]:
        trial, ends = fight.copy(), []
        pair = trial.fighters[attacker.number], trial.fighters[target.number]
        endings = self._explorer.action(trial, pair[0], do, pair[1], self._tactics)
        for _, after, harm in endings:
            if harm and harm not in self._totals:
                self._totals[harm] = [*accumulate(harm.chances[:-1])]
            mine, theirs = (self._change(each, after.fighters[each.number]) for each in (attacker, target))
            wounds = self._totals[harm] if harm else None
            meet = target.number in after.fighters[attacker.number].engaged
            ends.append(_End(mine, theirs, meet, wounds, not harm or harm.victim == target.number))
        return [*accumulate(ending.chance for ending in endings[:-1])], ends

    def _change(self, before: Fighter, after: Fighter) -> Change:
        change = Change.between(before, after)
        return self._changes.setdefault((*change.fields.items(), *change[1:]), change)


def _kind(fighter: Fighter) -> object:
    order = sorted(range(fighter.kit.actions), key=lambda nth: -fighter.standing[nth] if fighter.standing else 0)
    return fighter.kit.profile._replace(name="", side="", dice=()), *order
