"""The spread of Wounds from a blow that lands: every damage die, Ulric's Fury and each hit location."""

from collections import defaultdict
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
        self._by_blow: dict[object, Harm] = {}
        self._by_margins: dict[object, Harm] = {}
        self._lost: dict[object, list[float]] = {}
        self._places: dict[int, str] = {}

    def of(self, fight: Fight, faces: Faces) -> Harm:
        """The harm of the fight's latest blow, whose attack die shows one of `faces`."""
        blow = fight.blow
        assert blow and blow.victim is not None
        victim = fight.fighters[blow.victim]
        dice = (
            blow.attacker,
            blow.victim,
            blow.confirm,
            damage.damage_dice(fight, blow),
            damage.added_dice(fight, victim),
        )
        key = dice, faces, blow.missile, id(blow.arm) if blow.attacker != blow.victim else 0
        if key not in self._by_blow:
            margins = self._margins(fight, victim, faces)
            alike = dice, frozenset((margin, round(share, 14)) for margin, share in margins.items())
            if alike not in self._by_margins:
                parts = []
                for margin, share in margins.items():
                    if (dice, margin) not in self._lost:
                        self._lost[dice, margin] = _lost(fight, victim, margin)
                    parts.append([share * chance for chance in self._lost[dice, margin]])
                self._by_margins[alike] = Harm(victim.number, list(map(sum, zip_longest(*parts, fillvalue=0.0))))
            self._by_blow[key] = self._by_margins[alike]
        return self._by_blow[key]

    def _margins(self, fight: Fight, victim: Fighter, faces: Faces) -> dict[Margin, float]:
        assert fight.blow
        by_place = {each.name: damage.margin(fight, fight.blow, victim, each) for each in fight.book.locations}
        if len(alike := set(by_place.values())) == 1:
            return dict.fromkeys(alike, 1.0)
        shares: dict[Margin, float] = defaultdict(float)
        for face, chance in faces.chances.items():
            if face not in self._places:
                self._places[face] = damage.location_of(fight.book, face).name
            shares[by_place[self._places[face]]] += chance
        return shares


def endures(fighter: Fighter) -> int:
    """The most Wounds that a fighter can lose and stay up."""
    had = known(fighter.wounds, fighter.name, "Wounds")
    return next(lost for lost in range(had + 1, -1, -1) if not damage.goes_down(fighter, had, lost))


def _lost(fight: Fight, victim: Fighter, margin: Margin) -> list[float]:
    chances: dict[int, float] = defaultdict(float)
    for total, chance in _totals(fight, victim, margin).items():
        chances[damage.wounds_lost(total, margin)] += chance
    return [chances.get(lost, 0.0) for lost in range(max(chances) + 1)]


def _totals(fight: Fight, victim: Fighter, margin: Margin) -> dict[int, float]:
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
            _add_fury(fight, totals, face, chance * confirmed, margin)
    for _ in range(damage.added_dice(fight, victim)):
        before, totals = totals, defaultdict(float)
        for total, face in product(before, one):
            totals[total + face] += before[total] / die
    return totals


def _add_fury(fight: Fight, totals: dict[int, float], total: int, chance: float, margin: Margin) -> None:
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
            if not least and damage.wounds_lost(total, margin):
                least = chance * NEGLIGIBLE
