"""How a fight can open: the phase dice that were not given, and the roll-off between equals."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod

from wfrp_phases.combat import ladder, phases
from wfrp_phases.combat.notes import listed
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.rulebook.errors import Unreadable

MOST_PAIRINGS = 100_000
"""Of two fighters' phase rolls, where the order of the dice is ignored."""

Phases = tuple[int, ...]
Rolls = Mapping[Phases, int]
"""The phases that a fighter may have, each with a weight."""

NUMBERS = {"ws": "WS", "bs": "BS", "s": "Strength", "t": "Toughness", "w": "Wounds"}


def unknown_numbers(fighter: Fighter) -> list[str]:
    """The keys of the numbers that a whole fight would read and that were not given."""
    kit = fighter.kit
    have = {**kit.profile._asdict(), "w": fighter.wounds}
    needless = {
        "bs": not kit.missile,
        "s": not any(arm and arm.weapon.adds_strength for arm in (kit.melee, kit.missile)),
    }
    return [key for key in NUMBERS if have[key] is None and not needless.get(key)]


def require_numbers(fighters: Iterable[Fighter]) -> None:
    lacking = {fighter: keys for fighter in fighters if (keys := unknown_numbers(fighter))}
    if lacking:
        wanted = [f"{fighter.name}’s {listed(NUMBERS[key] for key in keys)}" for fighter, keys in lacking.items()]
        more = f"; and numbers for {len(wanted) - 4} more" if len(wanted) > 4 else ""
        raise Unreadable(f"The odds need {'; '.join(wanted[:4])}{more}.", ("combatants", next(iter(lacking)).number))


def rolls_of(fight: Fight, fighter: Fighter) -> Rolls:
    if fighter.phases:
        return {fighter.phases: 1}
    count, found = fighter.kit.actions, Counter[Phases]()
    for dice in combinations_with_replacement(range(1, fight.numbers.phase_die + 1), count):
        if phases.dice_stand(fight.ruled, dice):
            ways = factorial(count) // prod(factorial(dice.count(face)) for face in set(dice))
            found[phases.phases_from(fight, fighter, dice)] += ways
    if not found:
        raise Unreadable(f"{fighter.name} has more actions than the phase die has faces, so every roll has a double.")
    return found


def both_rolls(fight: Fight) -> tuple[Rolls, Rolls]:
    die = fight.numbers.phase_die
    if prod(comb(die + each.kit.actions - 1, die - 1) for each in fight.fighters if not each.phases) > MOST_PAIRINGS:
        raise Unreadable("There are too many phase rolls to go through. Give the phase dice, or run an encounter.")
    first, second = fight.fighters
    return rolls_of(fight, first), rolls_of(fight, second)


def ladders(fight: Fight, mine: Rolls, theirs: Rolls) -> list[tuple[float, Fight]]:
    """One opening for each order that two fighters' phases can fall in, with its chance.

    The rules only ever compare phases, so rolls with the same order and the same ties play alike.
    """
    fixed = {swift.phase for fighter in fight.fighters for swift in fighter.kit.swifts.values()}
    shapes = [(other, weight, _ties(other)) for other, weight in theirs.items()]
    span = {phase for other in theirs for phase in other}
    found: dict[tuple[object, ...], list[int]] = {}
    examples: dict[tuple[object, ...], tuple[Phases, Phases]] = {}
    for own, weight in mine.items():
        marks = sorted({*own, *fixed})
        shape = tuple(map(marks.index, own)), tuple(map(marks.index, fixed))
        place = {phase: sum((phase > mark) + (phase >= mark) for mark in marks) for phase in span}.__getitem__
        for other, other_weight, ties in shapes:
            key = shape, ties, *map(place, other)
            if key not in found:
                found[key], examples[key] = [], (own, other)
            found[key].append(weight * other_weight)
    first, second = fight.fighters
    orders = (False, True) if first.rank[0] == second.rank[0] else (False,)
    total = sum(map(sum, found.values())) * len(orders)
    distinct: dict[object, tuple[float, Fight]] = {}
    for (key, pair), swap in product(examples.items(), orders):
        opening = dealt(fight, pair, swap)
        so_far = distinct[opening.ladder][0] if opening.ladder in distinct else 0
        distinct[opening.ladder] = so_far + sum(found[key]) / total, opening
    return list(distinct.values())


def dealt(fight: Fight, pair: Iterable[Phases], swap: bool = False) -> Fight:
    """A fight that has yet to start, with these phases. `swap` gives the roll-off to the second fighter."""
    fight = fight.copy()
    for fighter, own in zip(fight.fighters, pair, strict=True):
        phases.deal(fight, fighter, own)
    if swap:
        phases.order_ties(fight, tuple(fight.names)[::-1], now=True)
    ladder.rebuild(fight)
    return fight


def _ties(own: Phases) -> Phases:
    return tuple(map(own.index, own))
