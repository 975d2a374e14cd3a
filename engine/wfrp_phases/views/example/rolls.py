"""The dice of a step: the file's, the reader's, or spare ones where a changed fight needs more than were written."""

from random import Random
from zlib import crc32

from wfrp_phases.combat import damage, defences, options
from wfrp_phases.combat.dice import phase_dice, roll, with_damage
from wfrp_phases.combat.phases import dice_stand
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Roll, Step
from wfrp_phases.formats.profile_checks import MOST_WOUNDS
from wfrp_phases.rulebook.mechanics import Switches
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import slug
from wfrp_phases.views.changes import Changes
from wfrp_phases.views.example.exchanges import DEFENCES
from wfrp_phases.views.typed import typed_die


def spare(name: str) -> Random:
    """The same dice for the same control every time, so that an address always shows the same fight."""
    return Random(crc32(name.encode()))


def with_dice(fight: Fight, step: Step, written: Step | None, key: str, changes: Changes) -> Step:
    """`written` is the file's step, where the reader has kept to its choice. What that leaves unrolled stays so."""
    book, numbers = fight.book, fight.numbers
    if step.do == "take":
        return _with_damage(fight, step, written, key, changes)
    if step.do == "fortune":
        assert isinstance(step.roll, int)
        return step._replace(roll=changes.dice(f"{key}-roll", "Fortune die", (step.roll,), numbers.fortune_die)[0])
    if step.do == "new-phases":
        rolls = {
            who: standing_dice(book, fight.ruled, dice, f"{key}-{slug(who)}", changes, f"{who}, die")[0]
            for who, dice in step.rolls.items()
        }
        return step._replace(rolls=rolls)
    if step.do == "arrive" and step.dice:
        return step._replace(dice=standing_dice(book, fight.ruled, step.dice, key, changes)[0])
    if step.dice:
        return step._replace(dice=changes.dice(f"{key}-die", "Casting die", step.dice, numbers.casting_die))
    if step.do in book.actions and step.who in fight.names:
        option = options.action_option(fight, fight.named(step.who), step)
        if option.bar or book.actions[step.do].mechanic == "cast":
            return step
        if option.needs is None:
            return step._replace(roll=None, reroll=None)
    elif step.do not in (*DEFENCES, "counter", "parting-blow"):
        return step
    unrolled = written and written.roll is None
    step = step._replace(roll=_test(fight, f"{key}-roll", "Roll", step.roll, changes, bool(unrolled)))
    fighter = fight.named(step.who)
    if (
        step.do == "riposte"
        and fight.blow
        and defences.second_roll(fight, fighter, fight.fighters[fight.blow.attacker])
    ):
        return step._replace(attack_roll=_test(fight, f"{key}-hit", "To hit", step.attack_roll, changes))
    return step


def standing_dice(
    book: Rulebook, ruled: Switches, dice: tuple[int, ...], key: str, changes: Changes, label: str = "Phase die"
) -> tuple[tuple[int, ...], bool]:
    """The reader's phase dice, and whether they were doubles that the table had to roll again."""
    dice = changes.dice(f"{key}-die", label, dice, book.numbers.phase_die)
    return (dice, False) if dice_stand(ruled, dice) else (phase_dice(book, ruled, spare(key), len(dice)), True)


def _test(
    fight: Fight, name: str, label: str, usual: Roll | None, changes: Changes, unrolled: bool = False
) -> Roll | None:
    die = fight.numbers.test_die
    results: dict[str, Roll] = {"pass": "pass", "fail": "fail"}
    usual = usual or (None if unrolled else roll(die, spare(name)))
    return changes.box(name, label, usual, lambda text: results.get(text.casefold()) or typed_die(text, die))


def _with_damage(fight: Fight, step: Step, written: Step | None, key: str, changes: Changes) -> Step:
    blow, die, rng = fight.blow, fight.numbers.damage_die, spare(key)
    step = step._replace(roll=None)
    if step.wounds is not None:
        return step._replace(wounds=changes.number(f"{key}-wounds", "Wounds", step.wounds, 0, MOST_WOUNDS))
    victim = fight.named(step.who)
    if blow is None or (written and not written.damage) or victim.wounds is None:
        return step
    count = damage.damage_dice(fight, blow)
    usual = (*step.damage, *(roll(die, rng) for _ in range(count)))[:count]
    step = step._replace(damage=changes.dice(f"{key}-damage", "Damage", usual, die))
    if max(step.damage) == die:
        step = step._replace(fury=_test(fight, f"{key}-fury", "Fury roll", step.fury, changes))
    return with_damage(fight, step, rng)
