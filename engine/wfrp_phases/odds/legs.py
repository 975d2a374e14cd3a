"""A duel on one ladder, cut into legs that each run from one wounding blow to the next.

Wounds never change what a fighter may do until he goes down, so the moments of a duel are explored once, without them.
"""

from wfrp_phases.combat import ladder
from wfrp_phases.combat.outlook import outlook
from wfrp_phases.combat.state import Fight
from wfrp_phases.odds.precedents import Precedents
from wfrp_phases.odds.tactics import next_turn
from wfrp_phases.odds.wounds import Harm

ROUNDS, ENDLESS = "rounds", "endless"

Wounding = tuple[Harm, int]
"""A blow that costs Wounds, and the moment that follows it."""
Leg = dict[Wounding | str | int, float]
"""The chance of each wounding coming next, or of none ever (`ENDLESS`), and the `ROUNDS` expected to start on the way.
Until the legs are closed, a key may also be the moment that starts a new round."""


class Legs:
    def __init__(self, precedents: Precedents, opening: Fight) -> None:
        self._precedents = precedents
        self._legs: list[Leg] = []
        self._moments: dict[object, int] = {}
        self._alike: dict[object, int] = {}
        self._new_rounds: list[tuple[int, Fight]] = []
        self.first = self._moment(opening)
        rounds = {}
        while self._new_rounds:
            moment, fight = self._new_rounds.pop()
            rounds[moment] = _add({ROUNDS: 1.0}, self._legs[self._moment(fight)], 1.0)
        _unloop(rounds)
        self.from_moment: dict[int, Leg] = {}
        """For the first moment, and each that can follow a wounding."""
        waiting = [self.first]
        while waiting:
            if (moment := waiting.pop()) not in self.from_moment:
                leg = self.from_moment[moment] = dict(self._legs[moment])
                for start in rounds.keys() & leg.keys():
                    _add(leg, rounds[start], leg.pop(start))
                waiting += [key[1] for key in leg if isinstance(key, tuple)]

    def shape(self) -> object:
        """Equal for ladders that differ only in ways that these two fighters never feel."""
        place = {moment: at for at, moment in enumerate(self.from_moment)}
        return tuple(
            frozenset(((key[0], place[key[1]]) if isinstance(key, tuple) else key, f"{leg[key]:.13e}") for key in leg)
            for leg in self.from_moment.values()
        )

    def _moment(self, fight: Fight) -> int:
        """Numbers the moment between two exchanges. Moments whose futures are alike share a number."""
        before = outlook(fight)
        if before not in self._moments:
            turn = next_turn(fight)
            if turn is None:
                ladder.next_round(fight)
            key = turn and (turn[0].number, turn[1]), outlook(fight)
            if key not in self._moments:
                self._moments[key] = self._turn(fight, turn[0].number, turn[1]) if turn else self._new_round(fight)
            self._moments[before] = self._moments[key]
        return self._moments[before]

    def _new_round(self, fight: Fight) -> int:
        moment = len(self._legs)
        self._legs.append({moment: 1.0})
        self._new_rounds.append((moment, fight))
        return moment

    def _turn(self, fight: Fight, who: int, do: str) -> int:
        leg: Leg = {}
        unhurt: dict[int, float] = {}
        for end in self._precedents.ends(fight, fight.fighters[who], do, fight.fighters[1 - who]):
            after = fight.copy()
            end.befall(after.fighters[who], after.fighters[1 - who])
            moment, chance, harm = self._moment(after), end.chance, end.harm
            if harm and harm.hurts:
                leg[harm, moment] = leg.get((harm, moment), 0) + chance * harm.hurts
            if not harm or harm.chances[0]:
                unhurt[moment] = unhurt.get(moment, 0) + chance * (harm.chances[0] if harm else 1)
        for moment, chance in unhurt.items():
            _add(leg, self._legs[moment], chance)
        moment = self._alike.setdefault(frozenset(leg.items()), len(self._legs))
        if moment == len(self._legs):
            self._legs.append(leg)
        return moment


def _add(leg: Leg, other: Leg, share: float) -> Leg:
    for key, value in other.items():
        leg[key] = leg.get(key, 0) + share * value
    return leg


def _unloop(rounds: dict[int, Leg]) -> None:
    """Sums away the rounds in which nobody is hurt. It never subtracts, so a very rare wounding stays exact."""
    for moment, leg in rounds.items():
        leg.pop(moment, None)
        leaves = sum(chance for key, chance in leg.items() if key != ROUNDS)
        leg = rounds[moment] = {key: value / leaves for key, value in leg.items()} if leaves else {ENDLESS: 1.0}
        for other in rounds.values():
            if moment in other:
                _add(other, leg, other.pop(moment))
