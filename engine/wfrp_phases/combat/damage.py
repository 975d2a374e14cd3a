"""A blow that lands: where it strikes, what it costs, and who goes down."""

from wfrp_phases.combat import conditions, defences, ladder
from wfrp_phases.combat.notes import Refused, known, note
from wfrp_phases.combat.rolls import Needs, shown
from wfrp_phases.combat.state import Blow, Fight, Fighter
from wfrp_phases.combat.steps import Step
from wfrp_phases.rulebook.mechanics import Location
from wfrp_phases.rulebook.model import Rulebook


def location_of(book: Rulebook, roll: int) -> Location:
    swapped = roll % 10 * 10 + roll // 10 % 10 or 100
    for location in book.locations:
        if swapped <= location.up_to:
            break
    return location


def damage_dice(fight: Fight, blow: Blow) -> int:
    """How many dice the blow rolls. Only the highest counts."""
    effect = blow.arm.effect
    return 1 if effect.tiring and fight.fighters[blow.attacker].tired else 1 + effect.spare_damage_dice


def added_dice(fight: Fight, victim: Fighter) -> int:
    """Dice that are added whole, against the helpless."""
    if not victim.conditions:
        return 0
    return sum(fight.book.conditions[each].added_damage_dice for each, _ in victim.conditions)


def margin(fight: Fight, blow: Blow, victim: Fighter, location: Location | None) -> tuple[int, int, int]:
    """What is added to the dice, and the Toughness Bonus and armour that are taken off."""
    attacker, weapon, effect = fight.fighters[blow.attacker], blow.arm.weapon, blow.arm.effect
    divisor, worn = fight.numbers.bonus_divisor, victim.kit.armour
    bonus = weapon.damage + (effect.missile_damage if blow.missile else effect.melee_damage)
    if weapon.adds_strength:
        bonus += known(attacker.kit.profile.s, attacker.name, "Strength") // divisor
    toughness = known(victim.kit.profile.t, victim.name, "Toughness") // divisor
    if location is None and len(set(worn)) > 1:
        raise Refused(note("hit-location.unknown", who=victim.name))
    armour: int = getattr(worn, location.armour if location else "body")
    ignored = effect.armour_ignored + (effect.missile_armour_ignored if blow.missile else 0)
    return bonus, toughness, max(armour + armour * effect.armour_doubles - ignored, 0)


def counted_die(dice: tuple[int, ...]) -> int:
    return max(dice)


def fury_test(fight: Fight, blow: Blow, victim: Fighter, counted: int) -> Needs | None:
    """The test that confirms Ulric's Fury, if this damage die sets it off."""
    if not rolls_again(fight, counted) or blow.attacker == victim.number:
        return None
    return Needs("BS" if blow.missile else "WS", blow.confirm, ())


def rolls_again(fight: Fight, face: int) -> bool:
    return face == fight.numbers.damage_die


def wounds_lost(dice: int, parts: tuple[int, int, int]) -> int:
    """`parts` is the blow's `margin`."""
    bonus, toughness, armour = parts
    return max(dice + bonus - toughness - armour, 0)


def goes_down(victim: Fighter, had: int, lost: int) -> bool:
    return lost > had or (0 < lost == had and victim.kit.profile.out_at_zero)


def take(fight: Fight, step: Step) -> None:
    victim = fight.named(step.who)
    if nothing := defences.no_blow(fight, victim, "take"):
        raise Refused(nothing)
    blow = defences.reveal(fight)
    fight.forbid(ladder.owed_response(fight))
    if blow.feint and blow.stage == "open":
        fight.tell("feint-ignored.real", who=victim.name)
    location = location_of(fight.book, blow.roll) if blow.roll else None
    if step.location:
        location = next(each for each in fight.book.locations if each.name == step.location)
    fight.blow, fight.flank = blow._replace(victim=victim.number, stage="taken"), None
    lost = step.wounds
    if step.damage:
        dice = _dice_total(fight, blow, victim, step)
        bonus, toughness, armour = parts = margin(fight, blow, victim, location)
        lost = wounds_lost(dice, parts)
        if fight.events is not None:
            added = f"{'−' if bonus < 0 else '+'} {abs(bonus)}"
            fight.tell("damage.worked", dice=dice, bonus=added, toughness=toughness, armour=armour, wounds=lost)
    if lost is None:
        fight.tell("damage.untracked", who=victim.name)
    else:
        wound(fight, victim, lost, step.fights_on, location, blow.arm.effect.critical)


def harm(fight: Fight, step: Step) -> None:
    """Wounds from anything but a blow: a spell, a fall, a fire."""
    victim = fight.named(step.who)
    if victim.presence != "here":
        raise Refused(note("new-phases.absent", who=victim.name))
    wound(fight, victim, step.wounds or 0, step.fights_on)


def wound(
    fight: Fight, victim: Fighter, lost: int, fights_on: bool, location: Location | None = None, worse: int = 0
) -> None:
    had, who = known(victim.wounds, victim.name, "Wounds"), victim.name
    left = victim.wounds = max(had - lost, 0)
    where = f" on the {location.name.lower()}" if location else ""
    fight.tell("damage.wounded" if lost else "damage.unhurt", who=who, wounds=lost, left=left, where=where)
    falls, down = lost > had, goes_down(victim, had, lost)
    if falls:
        fight.tell("critical-hit.dealt", who=who, value=lost - had + worse, where=where)
    elif lost and left <= fight.numbers.heavily_wounded < had and not down:
        fight.tell("critical-hit.heavily-wounded", who=who)
    if not down or victim.out:
        return
    if fights_on:
        fight.tell("critical-hit.fights-on", who=who)
        return
    victim.out = True
    conditions.drop_out(fight, victim)
    fight.tell("critical-hit.out", who=who, rule="critical-hit" if falls else "minions")


def _dice_total(fight: Fight, blow: Blow, victim: Fighter, step: Step) -> int:
    die, attacker = fight.numbers.damage_die, fight.fighters[blow.attacker]
    if len(step.damage) != (count := damage_dice(fight, blow)):
        raise Refused(note("damage.dice-count", weapon=blow.arm.name, count=count, given=len(step.damage)))
    if len(step.added) != (count := added_dice(fight, victim)):
        raise Refused(note("damage.added-count", who=victim.name, count=count))
    counted = counted_die(step.damage)
    total, test = counted + sum(step.added), fury_test(fight, blow, victim, counted)
    if test is None:
        return total
    if step.fury is None:
        raise Refused(note("ulrics-fury.needs-roll", die=die))
    if test.result(step.fury, attacker.name) == "fail":
        fight.tell("ulrics-fury.fails", roll=shown(fight, test, step.fury))
        return total
    for extra in step.more:
        total += extra
        if not rolls_again(fight, extra):
            fight.tell("ulrics-fury.confirmed", roll=shown(fight, test, step.fury), total=total)
            return total
    raise Refused(note("ulrics-fury.needs-more", die=die))
