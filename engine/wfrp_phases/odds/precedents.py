"""Exchanges that keep coming up. The engine plays each out in every way once, and its ends are then reused."""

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
"""These bound a simulation's memory."""


class End(NamedTuple):
    """One end of an exchange, fit for any two fighters of the same kinds on the same footing."""

    chance: float
    attacker: Change
    target: Change
    engaged: bool
    harm: Harm | None
    on_target: bool
    """Whether the harm is the target's, and not the attacker's."""

    def befall(self, attacker: Fighter, target: Fighter) -> None:
        """Leaves the Wounds to the caller."""
        self.attacker.befall(attacker)
        self.target.befall(target)
        if self.engaged:
            conditions.engage(attacker, target)


class Precedents:
    """For the duel: every end of every exchange, with the two fighters kept apart."""

    def __init__(self, fight: Fight, tactics: Tactics) -> None:
        self.explorer, self.tactics = Explorer(fight), tactics
        self._kinds = [fighter.number for fighter in fight.fighters]
        self._kept: dict[object, list[End]] = {}
        self._changes: dict[object, Change] = {}

    def ends(self, fight: Fight, attacker: Fighter, do: str, target: Fighter) -> list[End]:
        key = self._case(fight, attacker, do, target)
        return self._kept.get(key) or self._kept.setdefault(key, self._explore(fight, attacker, do, target))

    def _case(self, fight: Fight, attacker: Fighter, do: str, target: Fighter) -> object:
        mine, theirs, engaged = (
            self._kinds[attacker.number],
            self._kinds[target.number],
            target.number in attacker.engaged,
        )
        return mine, theirs, do, engaged, footing(fight, attacker), footing(fight, target)

    def _explore(self, fight: Fight, attacker: Fighter, do: str, target: Fighter) -> list[End]:
        trial, ends = fight.copy(), []
        one, other = trial.fighters[attacker.number], trial.fighters[target.number]
        for chance, after, harm in self.explorer.action(trial, one, do, other, self.tactics):
            mine, theirs = (self._change(each, after.fighters[each.number]) for each in (attacker, target))
            meet = target.number in after.fighters[attacker.number].engaged - attacker.engaged
            ends.append(End(chance, mine, theirs, meet, harm, not harm or harm.victim == target.number))
        return ends

    def _change(self, before: Fighter, after: Fighter) -> Change:
        change = Change.between(before, after)
        return self._changes.setdefault((*change.fields.items(), *change[1:]), change)


class Draws(Precedents):
    """For a simulation: one end, picked by a die. Fighters who are alike share their precedents."""

    def __init__(self, fight: Fight, tactics: Tactics) -> None:
        super().__init__(fight, tactics)
        kinds: dict[object, int] = {}
        self._kinds = [kinds.setdefault(_kind(fighter), len(kinds)) for fighter in fight.fighters]
        # To play an exchange in every way costs about this many plain plays, since each way copies the whole fight.
        self._worth_keeping = 4 + len(fight.fighters) // 5
        self._seen = Counter[object]()
        self._running: dict[Harm, list[float]] = {}

    def play(
        self, fight: Fight, attacker: Fighter, do: str, target: Fighter, rng: Random
    ) -> tuple[Fighter, int] | None:
        """Plays an attack, and returns who is to lose how many Wounds. None leaves it unplayed: it has no precedent."""
        key = self._case(fight, attacker, do, target)
        if not (ends := self._kept.get(key)):
            if not self._keeps_coming_up(key):
                return None
            ends = self.ends(fight, attacker, do, target)
        die = rng.random()
        for end in ends:
            if (die := die - end.chance) < 0:
                break
        end.befall(attacker, target)
        attacker.last_target = target.number
        if not (harm := end.harm):
            return target, 0
        running = self._running.get(harm) or self._running.setdefault(harm, [*accumulate(harm.chances[:-1])])
        return target if end.on_target else attacker, bisect(running, rng.random())

    def _keeps_coming_up(self, key: object) -> bool:
        if len(self._kept) >= MOST_KEPT:
            return False
        if len(self._seen) >= MOST_COUNTED:
            self._seen.clear()
        self._seen[key] += 1
        return self._seen[key] >= self._worth_keeping and bool(self._seen.pop(key))


def _kind(fighter: Fighter) -> object:
    order = sorted(range(fighter.kit.actions), key=lambda nth: -fighter.standing[nth] if fighter.standing else 0)
    return fighter.kit.profile._replace(name="", side="", dice=()), *order
