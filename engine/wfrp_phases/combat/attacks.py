"""Blows: strikes, shots and feints, the flank counter and the parting blow."""

from wfrp_phases.combat import conditions, defences, ladder, prices, turns
from wfrp_phases.combat.kit import Arm, Parts
from wfrp_phases.combat.notes import Note, Refused, note, noun
from wfrp_phases.combat.rolls import Needs, resolve, shown
from wfrp_phases.combat.state import Blow, Fight, Fighter
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.to_hit import to_hit

_SAYINGS = {
    "strike": {"pass": "test.hits", "fail": "test.misses", "unrecorded": "test.attempted"},
    "shoot": {"pass": "test.shot-hits", "fail": "test.shot-misses", "unrecorded": "test.shot-attempted"},
    "feint": {"pass": "feint.convinces", "fail": "feint.fails", "unrecorded": "feint.attempted"},
    # The same words for a feint and a real attack.
    "card": {"pass": "feint-card.succeeds", "fail": "feint-card.fails", "unrecorded": "feint-card.succeeds"},
}


def arm_for(fight: Fight, attacker: Fighter, do: str, with_off_hand: bool = False) -> Arm:
    kit = attacker.kit
    if fight.book.actions[do].mechanic == "shoot":
        return kit.missile or kit.melee
    return (kit.off_hand or kit.melee) if with_off_hand else kit.melee


def attack_needs(fight: Fight, attacker: Fighter, victim: Fighter | None, step: Step) -> Needs:
    action, arm = fight.book.actions[step.do], arm_for(fight, attacker, step.do, step.with_off_hand)
    modifiers: Parts = ((step.do, action.to_hit),) if action.to_hit else ()
    if attacker.prepared and action.takes_aim and (aim := fight.book.actions[attacker.prepared]).mechanic == "aim":
        modifiers += ((attacker.prepared, aim.to_hit + (arm.effect.aimed_shot if arm.weapon.range else 0)),)
    return to_hit(fight, attacker, victim, arm, modifiers, step.modifier)


def target_of(fight: Fight, attacker: Fighter, step: Step) -> Fighter | None:
    if not step.target:
        return None
    victim = fight.named(step.target)
    if victim is attacker:
        raise Refused(note("engagement.oneself", who=attacker.name))
    if not victim.fighting and (gone := conditions.unfit(victim)):
        raise Refused(gone)
    attacker.last_target = victim.number
    return victim


def attack(fight: Fight, attacker: Fighter, step: Step) -> None:
    mechanic = fight.book.actions[step.do].mechanic
    if step.with_off_hand and (attacker.kit.off_hand is None or attacker.kit.off_hand.weapon.range):
        raise Refused(note("off-hand-attack.no-weapon", who=attacker.name))
    if step.hidden:
        fight.forbid(prices.without_dodge_and_move(fight))
    victim, arm = target_of(fight, attacker, step), arm_for(fight, attacker, step.do, step.with_off_hand)
    attacker.attacks += 1
    if victim and mechanic != "shoot":
        conditions.engage(attacker, victim)
    blow = _swing(fight, attacker, victim, step, arm, attack_needs(fight, attacker, victim, step), mechanic)
    if mechanic == "shoot":
        attacker.loading = arm.reload
        _misfire(fight, attacker, blow)


def counter_price(fight: Fight, fighter: Fighter) -> prices.Price | Note:
    """What the counter costs a fighter who stands on a flank, or why it is out of reach."""
    if fight.flank and fight.flank.overreached:
        return note("counter-against-a-feint.no-attack-left", who=fighter.name)
    if bar := conditions.unfit(fighter) or turns.over_limit(fight, fighter):
        return bar
    if not fight.ruled.counter_costs_action:
        return prices.NOTHING
    return prices.from_this_round(fighter) or note("counter-costs-action.no-action", who=fighter.name)


def counter_needs(fight: Fight, modifier: int = 0) -> Needs:
    assert fight.flank
    fighter, foe = fight.fighters[fight.flank.who], fight.fighters[fight.flank.foe]
    bonus: Parts = () if fight.flank.feinted else (("counter", fight.numbers.flank_bonus),)
    return to_hit(fight, fighter, foe, fighter.kit.melee, bonus, modifier)


def counter(fight: Fight, step: Step) -> None:
    fighter, flank = fight.named(step.who), fight.flank
    if flank is None or flank.who != fighter.number:
        raise Refused(prices.without_dodge_and_move(fight) or note("counter.no-flank", who=fighter.name))
    foe, needs = fight.fighters[flank.foe], counter_needs(fight, step.modifier)
    _check_target(step, foe)
    prices.pay(fight, fighter, prices.settle(fight, counter_price(fight, fighter)), "counter", "melee")
    fighter.attacks += 1
    fight.flank = None
    conditions.engage(fighter, foe)
    if flank.feinted:
        fight.tell("counter-against-a-feint.ready", who=foe.name)
    blow = _swing(fight, fighter, foe, step, fighter.kit.melee, needs)
    fight.blow = blow._replace(footing="feinting" if flank.feinted else "flat")


def parting_needs(fight: Fight, attacker: Fighter, modifier: int = 0) -> Needs:
    assert fight.leaving
    return to_hit(fight, attacker, fight.fighters[fight.leaving.who], attacker.kit.melee, (), modifier)


def parting_blow(fight: Fight, step: Step) -> None:
    attacker, leaving = fight.named(step.who), fight.leaving
    if leaving is None or attacker.number not in leaving.foes:
        raise Refused(note("parting-blow.none-owed", who=attacker.name))
    ladder.close_exchange(fight)
    mover = fight.fighters[leaving.who]
    _check_target(step, mover)
    fight.leaving = leaving._replace(foes=leaving.foes - {attacker.number})
    blow = _swing(fight, attacker, mover, step, attacker.kit.melee, parting_needs(fight, attacker, step.modifier))
    if blow.stage == "open" and leaving.covered and leaving.dodge is not None:
        why = defences.bar(fight, mover, "dodge") or defences.price(fight, mover, "dodge")
        if isinstance(why, Note):  # the blow stands: it is only the dodge that is not allowed
            fight.tell(why.saying, **why.facts)
        else:
            defences.dodge(fight, Step("dodge", mover.name, roll=leaving.dodge))


def is_parting_blow(fight: Fight, attacker: Fighter, step: Step) -> bool:
    """Whether a plain attack, out of turn and at someone who has just walked away, is the free blow that is owed."""
    leaving, action = fight.leaving, fight.book.actions[step.do]
    if leaving is None or attacker.number not in leaving.foes or step.target != fight.fighters[leaving.who].name:
        return False
    plain = action.mechanic == "strike" and not (action.full or step.pay or step.hidden or step.with_off_hand)
    return plain and turns.due(fight, attacker) is None


def _check_target(step: Step, foe: Fighter) -> None:
    if step.target not in ("", foe.name):
        raise Refused(note("engagement.wrong-target", rule=step.do, who=step.who, foe=foe.name))


def _swing(
    fight: Fight,
    attacker: Fighter,
    victim: Fighter | None,
    step: Step,
    arm: Arm,
    needs: Needs,
    mechanic: str = "strike",
) -> Blow:
    """Rolls to hit, and leaves the blow for the victim to answer."""
    helpless = fight.suffers(victim, "always_hit") if victim else ""
    fight.tested = None if helpless else needs
    if helpless:
        result, roll = "pass", step.roll
    else:
        result, roll = resolve(fight, attacker, needs, step.roll, step.reroll)
    blow = fight.blow = Blow(
        attacker.number,
        victim.number if victim else None,
        step.do,
        arm,
        roll if isinstance(roll, int) else None,
        needs.target,
        "missed" if result == "fail" else "open",
        mechanic == "shoot",
        mechanic == "feint",
        step.hidden,
    )
    if fight.events is not None:
        how = "" if step.do == "attack" or step.hidden else f" ({noun(fight.book, step.do)})"
        at, rule = f" at {victim.name}" if victim else "", helpless or ("feint-card" if step.hidden else step.do)
        saying = "test.cannot-miss" if helpless else _SAYINGS["card" if step.hidden else mechanic][result]
        fight.tell(saying, who=attacker.name, at=at, how=how, roll=shown(fight, needs, roll), rule=rule)
    return blow


def _misfire(fight: Fight, shooter: Fighter, blow: Blow) -> None:
    effect = blow.arm.effect
    if blow.roll is None or not 0 < effect.jams_from <= blow.roll:
        return
    rule = next((rule for rule, each in blow.arm.own if each.jams_from), "missiles")
    shooter.jammed = True
    if not 0 < effect.explodes_from <= blow.roll:
        fight.blow = blow._replace(stage="missed")
        fight.tell("missiles.jams", who=shooter.name, rule=rule)
        return
    weapon = blow.arm.weapon._replace(damage=effect.explosion_damage or blow.arm.weapon.damage)
    # The blast is no attack: it has none of the weapon's qualities, and nothing to confirm Ulric's Fury with.
    blast = blow.arm._replace(weapon=weapon, effect=type(effect)())
    fight.blow = Blow(shooter.number, shooter.number, rule, blast, blow.roll, 0, "through", missile=True)
    fight.tell("missiles.explodes", who=shooter.name, rule=rule)
