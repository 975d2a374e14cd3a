"""Rolling for a table that would rather not. The dice go into the step, so the fight still replays without them."""

from collections.abc import Sequence
from random import Random

from wfrp_phases.combat import damage
from wfrp_phases.combat.phases import dice_stand
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Step
from wfrp_phases.rulebook.mechanics import Switches
from wfrp_phases.rulebook.model import Rulebook


def roll(die: int, rng: Random) -> int:
    return int(rng.random() * die) + 1


def rolled(count: int, die: int, rng: Random) -> tuple[int, ...]:
    return tuple([roll(die, rng) for _ in range(count)])


def phase_dice(book: Rulebook, ruled: Switches, rng: Random, count: int | None = None) -> tuple[int, ...]:
    """One combatant's phase dice, rolled again until the table's ruling on doubles lets them stand."""
    count, die = count or book.numbers.actions_per_round, book.numbers.phase_die
    while True:
        dice = rolled(count, die, rng)
        if dice_stand(ruled, dice) or count > die:
            return dice


def with_damage(fight: Fight, step: Step, rng: Random) -> Step:
    """A `take` step with the dice that it still lacks, Ulric's Fury included. Those given are kept."""
    blow, die = fight.blow, fight.numbers.damage_die
    assert blow
    victim = fight.named(step.who)
    dice = step.damage or rolled(damage.damage_dice(fight, blow), die, rng)
    added = step.added or rolled(damage.added_dice(fight, victim), die, rng)
    fury, more = step.fury, step.more
    if test := damage.fury_test(fight, blow, victim, damage.counted_die(dice)):
        fury = fury or roll(fight.numbers.test_die, rng)
        confirmed = fury == "pass" or fury in (test.faces(fight.numbers.test_die) or ())
        while confirmed and (not more or damage.rolls_again(fight, more[-1])):
            more = (*more, roll(die, rng))
    return step._replace(damage=dice, added=added, fury=fury, more=more)


def rolled_off(combatants: Sequence[Combatant], rng: Random) -> list[Combatant]:
    """The line-up with those of equal Agility in a fair random order (tie-roll-off). The rest keep their places."""
    equals: dict[int, list[Combatant]] = {}
    for each in combatants:
        equals.setdefault(each.ag, []).append(each)
    for group in equals.values():
        rng.shuffle(group)
    return [equals[each.ag].pop() for each in combatants]
