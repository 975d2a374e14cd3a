"""The spread of Wounds from a blow that lands: every damage die, Ulric's Fury and each hit location."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product, zip_longest

from wfrp_phases.combat import damage
from wfrp_phases.combat.notes import known
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.odds.faces import Faces

NEGLIGIBLE = 1e-17
"""Fury is followed until what remains, as a share of the blows that get through, is below a float's precision."""

Margin = tuple[int, int, int]


class Harm:
    """Equal harms are one object, so they can be told apart by identity."""

    def __init__(self, victim: int, chances: list[float]) -> None:
        self.victim, self.chances = victim, chances
        """By Wounds lost, from none."""
        self.hurts = sum(chances[1:])


class Harms:
    """Remembers its answers, so it serves one line-up under one rulebook."""

    def __init__(self) -> None:
        self._kinds: dict[object, _Kind] = {}
        self._places: dict[int, str] = {}

    def of(self, fight: Fight, faces: Faces) -> Harm:
        """The harm of the fight's latest blow, whose attack die shows one of `faces`."""
        blow = fight.blow
        assert blow and blow.victim is not None
        victim = fight.fighters[blow.victim]
        dice = damage.damage_dice(fight, blow), damage.added_dice(fight, victim)
        key = blow.attacker, blow.victim, blow.arm.weapon, blow.missile, blow.confirm, dice
        kind = self._kinds.get(key) or self._kinds.setdefault(key, _Kind(fight, victim))
        if faces not in kind.by_faces:
            kind.by_faces[faces] = kind.harm(self._shares(fight, kind.margins, faces))
        return kind.by_faces[faces]

    def _shares(self, fight: Fight, margins: dict[str, Margin], faces: Faces) -> dict[Margin, float]:
        if len(alike := set(margins.values())) == 1:
            return dict.fromkeys(alike, 1.0)
        shares: dict[Margin, float] = defaultdict(float)
        for face, chance in faces.chances.items():
            if face not in self._places:
                self._places[face] = damage.location_of(fight.book, face).name
            shares[margins[self._places[face]]] += chance
        return shares


class _Kind:
    """Blows that differ only in where they strike."""

    def __init__(self, fight: Fight, victim: Fighter) -> None:
        assert fight.blow
        self.margins = {each.name: damage.margin(fight, fight.blow, victim, each) for each in fight.book.locations}
        self.by_faces: dict[Faces, Harm] = {}
        self._victim, self._by_shares = victim.number, dict[object, Harm]()
        totals = _totals(fight, victim, set(self.margins.values()))
        self._lost: dict[Margin, list[float]] = {}
        for margin in set(self.margins.values()):
            chances = self._lost[margin] = [0.0] * (damage.wounds_lost(max(totals), margin) + 1)
            for total, chance in totals.items():
                chances[damage.wounds_lost(total, margin)] += chance

    def harm(self, shares: dict[Margin, float]) -> Harm:
        alike = frozenset((margin, round(share, 14)) for margin, share in shares.items())
        if alike not in self._by_shares:
            self._by_shares[alike] = Harm(self._victim, mixed((self._lost[each], shares[each]) for each in shares))
        return self._by_shares[alike]


def mixed(parts: Iterable[tuple[list[float], float]]) -> list[float]:
    """The sum of several spreads, each with its share."""
    total: list[float] = []
    for chances, share in parts:
        total = [so_far + share * chance for so_far, chance in zip_longest(total, chances, fillvalue=0.0)]
    return total


def endures(fighter: Fighter) -> int:
    """The most Wounds that a fighter can lose and stay up."""
    had = known(fighter.wounds, fighter.name, "Wounds")
    return next(lost for lost in range(had + 1, -1, -1) if not damage.goes_down(fighter, had, lost))


def _totals(fight: Fight, victim: Fighter, margins: set[Margin]) -> dict[int, float]:
    assert fight.blow
    blow, die, test_die = fight.blow, fight.numbers.damage_die, fight.numbers.test_die
    one = counted = dict.fromkeys(range(1, die + 1), 1 / die)
    for _ in range(damage.damage_dice(fight, blow) - 1):
        before, counted = counted, defaultdict(float)
        for pair in product(before, one):
            counted[damage.counted_die(pair)] += before[pair[0]] / die
    totals: dict[int, float] = defaultdict(float)
    for face, chance in counted.items():
        test = damage.fury_test(fight, blow, victim, face)
        confirmed = len(test.faces(test_die) or ()) / test_die if test else 0
        totals[face] += chance * (1 - confirmed)
        if confirmed:
            _add_fury(fight, totals, face, chance * confirmed, margins)
    for _ in range(damage.added_dice(fight, victim)):
        before, totals = totals, defaultdict(float)
        for total, face in product(before, one):
            totals[total + face] += before[total] / die
    return totals


def _add_fury(fight: Fight, totals: dict[int, float], total: int, chance: float, margins: set[Margin]) -> None:
    die, least = fight.numbers.damage_die, 0.0
    again = [face for face in range(1, die + 1) if damage.rolls_again(fight, face)]
    last = [face for face in range(1, die + 1) if face not in again]
    rolling = {total: chance}
    while last and sum(rolling.values()) > least:
        before, rolling = rolling, defaultdict(float)
        for total, chance in before.items():
            for face in last:
                totals[total + face] += chance / die
            for face in again:
                rolling[total + face] += chance / die
            if not least and all(damage.wounds_lost(total, margin) for margin in margins):
                least = chance * NEGLIGIBLE
