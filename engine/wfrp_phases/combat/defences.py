"""Answering a blow: parry, riposte and dodge."""

from wfrp_phases.combat import conditions, prices, turns
from wfrp_phases.combat.notes import Note, Refused, note
from wfrp_phases.combat.prices import Price
from wfrp_phases.combat.rolls import Needs, Result, resolve, shown, with_weapon
from wfrp_phases.combat.state import Blow, Fight, Fighter, Flank
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.to_hit import to_hit


def no_blow(fight: Fight, fighter: Fighter, do: str) -> Note | None:
    """Why there is nothing for this fighter to answer. Not even the GM can waive these."""
    blow, who = fight.blow, fighter.name
    mine = blow and (blow.victim == fighter.number or (blow.victim is None and blow.attacker != fighter.number))
    if not blow or not mine or not fighter.fighting:
        return note("when-to-defend.no-blow", who=who)
    if blow.stage == "missed":
        return note("no-riposte-on-a-miss.missed" if do == "riposte" else "when-to-defend.missed", who=who)
    if blow.stage == "stopped" and blow.feint:
        return note("failed-defence-makes-feint-real.harmless", who=who)
    return note("when-to-defend.over", who=who) if blow.stage in ("stopped", "taken") else None


def bar(fight: Fight, fighter: Fighter, do: str) -> Note | None:
    """Why a fighter cannot meet the blow with this defence, whatever it is paid with."""
    blow, kit, who = fight.blow, fighter.kit, fighter.name
    assert blow
    if blow.stage != "open":
        return note("when-to-defend.one-defence", who=who)
    if blow.missile:
        return note("missiles.no-defence")
    if unfit := conditions.unfit(fighter):
        return unfit
    if fighter.conditions and (stance := fight.suffers(fighter, "no_defence")):
        return note("lost-actions.no-defence", who=who, rule=stance)
    if blow.declared and do != ("dodge" if blow.declared == "counter" else blow.declared):
        return note("when-the-card-turns.bound", who=who, response=blow.declared)
    if blow.kind == "riposte" and not fight.ruled.riposte_can_be_answered:
        return note("riposte-can-be-answered.off")
    if do == "dodge":
        return _dodge_bar(fight, fighter, blow)
    if blow.footing == "flat" and not fight.ruled.flat_footed_can_parry:
        return note("flat-footed-can-parry.off", who=who)
    if do == "parry":
        return None if kit.parries_with else note("when-to-defend.no-weapon", who=who)
    if not kit.riposte_groups:
        return note("riposte.no-talent", who=who)
    if not kit.can_riposte:
        return note(
            "riposte.wrong-weapon", who=who, weapon=kit.weapon.name, groups=" or ".join(sorted(kit.riposte_groups))
        )
    if _riposte_is_an_attack(fight) and turns.over_limit(fight, fighter):
        return note("riposte-counts-as-attack.reached", who=who)
    return None


def price(fight: Fight, fighter: Fighter, do: str, pay: str | None = None) -> Price | Note:
    assert fight.blow
    if do != "dodge":
        return prices.for_parry(fight, fighter, pay, do == "riposte")
    free = covered(fight, fighter) or (fight.blow.footing == "feinting" and not fight.ruled.feint_dodge_costs_action)
    return prices.for_dodge(fight, fighter, pay, free)


def needs(fight: Fight, fighter: Fighter, do: str, cost: Price, chosen: int = 0) -> Needs:
    blow, kit = fight.blow, fighter.kit
    assert blow
    modifiers = blow.arm.defence_against
    if do == "dodge":
        modifiers += (kit.dodge or ()) + fight.plight(fighter, "dodge")
        return Needs("Ag", kit.profile.ag, (*modifiers, ("gm-call", chosen)) if chosen else modifiers)
    if do == "parry":
        arm = (kit.off_hand if cost.means == "off-hand" else kit.parries_with) or kit.weapon
        modifiers += kit.parry + fight.plight(fighter, "parry")
        return with_weapon(fight, "WS", kit.profile.ws, arm, modifiers, chosen)
    test = with_weapon(fight, "WS", kit.profile.ws, kit.weapon, modifiers, chosen)
    return Needs(*test[:3], blow.roll, not fight.ruled.riposte_equal_to_ws_succeeds, fight.ruled.riposte_tie_parries)


def offered(fight: Fight, fighter: Fighter, do: str) -> Needs:
    """The test of a defence that is allowed, at its usual price."""
    return needs(fight, fighter, do, prices.settle(fight, price(fight, fighter, do)))


def second_roll(fight: Fight, fighter: Fighter, foe: Fighter) -> Needs | None:
    """The attack roll that follows a riposte, at a table where it does not hit outright."""
    return None if fight.ruled.riposte_hits_outright else to_hit(fight, fighter, foe, fighter.kit.melee, (), 0)


def covered(fight: Fight, fighter: Fighter) -> bool:
    """Whether the blow is a parting blow that the move's own dodge may meet (one-dodge-per-move)."""
    leaving, blow = fight.leaving, fight.blow
    return bool(leaving and leaving.covered and leaving.who == fighter.number and blow and blow.kind == "parting-blow")


def dodge_yards(fight: Fight, fighter: Fighter) -> range:
    must_move = fight.ruled.dodge_must_move and not prices.without_dodge_and_move(fight)
    least = fight.numbers.dodge_least_yards if must_move else 0
    return range(least, max(fighter.kit.profile.m * fight.numbers.dodge_pace, least) + 1)


def reveal(fight: Fight) -> Blow:
    """Turns the card over, if there is one."""
    blow = fight.blow
    assert blow
    if blow.hidden:
        fight.tell("feint-card.feint" if blow.feint else "feint-card.real", who=fight.fighters[blow.attacker].name)
        blow = fight.blow = blow._replace(hidden=False)
    return blow


def parry(fight: Fight, step: Step) -> None:
    fighter, cost, blow = _commit(fight, step)
    test = needs(fight, fighter, "parry", cost, step.modifier)
    prices.pay(fight, fighter, cost, "parry", "melee")
    result, roll = resolve(fight, fighter, test, step.roll, step.reroll)
    if fight.events is not None:
        saying = {"pass": "parry.succeeds", "fail": "parry.fails"}.get(result, "parry.unrecorded")
        fight.tell(saying, who=fighter.name, roll=shown(fight, test, roll))
    _conclude(fight, fighter, blow, result)


def riposte(fight: Fight, step: Step) -> None:
    fighter, cost, blow = _commit(fight, step)
    test, foe = needs(fight, fighter, "riposte", cost, step.modifier), fight.fighters[blow.attacker]
    prices.pay(fight, fighter, cost, "riposte", "melee")
    if step.roll == "pass" and test.floor and test.faces(fight.numbers.test_die) == range(0):
        fight.forbid(note("riposte-reads-the-die.hopeless", who=fighter.name, attack=f"{test.floor:02}"))
    result, roll = resolve(fight, fighter, test, step.roll, step.reroll)
    if fight.events is not None:
        saying = _riposte_saying(test, result, roll)
        fight.tell(saying, who=fighter.name, foe=foe.name, roll=shown(fight, test, roll), attack=f"{blow.roll or 0:02}")
    _conclude(fight, fighter, blow, result)
    if result in ("fail", "tie") or not foe.fighting:
        return
    fighter.attacks += _riposte_is_an_attack(fight)  # one that fails is no attack (riposte-roll)
    hits = True
    if fresh := second_roll(fight, fighter, foe):
        if step.attack_roll is None and result == "pass":
            raise Refused(note("riposte-hits-outright.needs-roll", who=fighter.name))
        test, roll = fresh, step.attack_roll
        hits = test.result(roll, fighter.name) != "fail"
        if roll is not None:
            saying = "riposte-hits-outright.hits" if hits else "riposte-hits-outright.misses"
            fight.tell(saying, who=fighter.name, roll=shown(fight, test, roll))
    die = roll if isinstance(roll, int) else None
    fight.blow = Blow(
        fighter.number, foe.number, "riposte", fighter.kit.melee, die, test.target, "open" if hits else "missed"
    )


def dodge(fight: Fight, step: Step) -> None:
    fighter, cost, blow = _commit(fight, step)
    on_the_move = covered(fight, fighter)
    to = step.to or ("flank" if blow.declared == "counter" else "aside")
    yards = fight.numbers.dodge_least_yards if step.move is None else step.move
    if step.move is None and to == "aside" and fight.suffers(fighter, "no_room"):
        yards = 0
    fight.forbid(move_bar(fight, fighter, to, yards))
    test = needs(fight, fighter, "dodge", cost, step.modifier)
    result, roll = resolve(fight, fighter, test, step.roll, step.reroll)
    left = to == "away" and result != "fail"
    prices.pay(fight, fighter, cost, "dodge-blow", "melee" if fight.ruled.dodge_counts_as_melee and not left else "")
    if blow.footing == "feinting":
        fighter.attacks += 1
        fight.tell("feint-dodge.second-attack", who=fighter.name)
    if on_the_move and fight.leaving:
        fight.leaving = fight.leaving._replace(covered=False)
        fight.tell("one-dodge-per-move.covers", who=fighter.name)
    if fight.events is not None:
        saying = {"pass": "dodge-blow.succeeds", "fail": "dodge-failure.fails"}.get(result, "dodge-blow.unrecorded")
        fight.tell(saying, who=fighter.name, roll=shown(fight, test, roll))
    _conclude(fight, fighter, blow, result)
    if result == "fail" or on_the_move:
        return
    foe = fight.fighters[blow.attacker]
    if left:
        conditions.disengage(fight, fighter)
        fight.tell("dodge-and-parting-blows.away", who=fighter.name)
    elif to == "flank" and foe.fighting:
        fight.flank = Flank(
            fighter.number, foe.number, blow.feint, blow.declared == "counter", blow.footing == "feinting"
        )
        fight.tell("flank.reached", who=fighter.name, foe=foe.name)
    elif yards:
        fight.tell("dodge-move.aside", who=fighter.name, yards=yards, rule=prices.dodge_rule(fight, "dodge-move"))


def move_bar(fight: Fight, fighter: Fighter, to: str, yards: int) -> Note | None:
    """Why a dodge cannot end where it is meant to."""
    assert fight.blow
    allowed, who = dodge_yards(fight, fighter), fighter.name
    if to == "flank" and (off := prices.without_dodge_and_move(fight)):
        return off
    if to == "flank" and covered(fight, fighter):
        return note("one-dodge-per-move.leaving", who=who)
    if fight.blow.declared == "counter" and to != "flank":
        return note("when-the-card-turns.bound", who=who, response="counter")
    if yards and fighter.conditions and (cornered := fight.suffers(fighter, "no_room")):
        return note("dodge-must-move.no-room", who=who, rule=cornered)
    if yards < allowed.start or (not yards and to != "aside"):
        return note("dodge-must-move.too-short", who=who, yards=fight.numbers.dodge_least_yards)
    return None if yards in allowed else note("dodge-move.too-far", who=who, yards=allowed[-1])


def _commit(fight: Fight, step: Step) -> tuple[Fighter, Price, Blow]:
    fighter = fight.named(step.who)
    if nothing := no_blow(fight, fighter, step.do):
        raise Refused(nothing)
    fight.forbid(bar(fight, fighter, step.do))
    cost = prices.settle(fight, price(fight, fighter, step.do, step.pay))
    return fighter, cost, reveal(fight)


def _conclude(fight: Fight, fighter: Fighter, blow: Blow, result: Result) -> None:
    if blow.victim is None and not blow.missile and fight.fighters[blow.attacker].fighting:
        conditions.engage(fight.fighters[blow.attacker], fighter)
    stopped = result in ("pass", "tie")
    if blow.feint and not stopped and not fight.ruled.failed_defence_makes_feint_real:
        stopped = True
        fight.tell("failed-defence-makes-feint-real.harmless", who=fighter.name)
    stage = "stopped" if stopped else "through" if result == "fail" else "unrecorded"
    fight.blow = blow._replace(victim=fighter.number, stage=stage)  # type: ignore[arg-type]


def _dodge_bar(fight: Fight, fighter: Fighter, blow: Blow) -> Note | None:
    who, needed = fighter.name, fight.numbers.feint_dodge_attacks
    if blow.footing == "flat":
        return note("flat-footed.no-dodge", who=who)
    if fighter.kit.dodge is None:
        return note("who-may-dodge.no-skill", who=who)
    if blow.footing == "feinting" and fighter.kit.attacks < needed:
        return note("feint-dodge.needs-attacks", who=who, a=needed)
    if blow.footing == "feinting" and fighter.attacks >= needed:
        return note("feint-dodge.no-attack-left", who=who)
    if fighter.conditions and (cornered := fight.suffers(fighter, "no_room")) and dodge_yards(fight, fighter).start:
        return note("dodge-must-move.no-room", who=who, rule=cornered)
    return None


def _riposte_is_an_attack(fight: Fight) -> bool:
    return fight.ruled.riposte_counts_as_attack


def _riposte_saying(test: Needs, result: Result, roll: object) -> str:
    if result != "fail":
        sayings = {"pass": "riposte-roll.succeeds", "tie": "riposte-tie-parries.parries"}
        return sayings.get(result, "riposte-roll.unrecorded")
    if not isinstance(roll, int) or test.target is None or roll > test.target:
        return "riposte-roll.fails"
    if roll == test.target and test.under:
        return "riposte-equal-to-ws-succeeds.fails"
    return "riposte-tie-parries.fails" if roll == test.floor else "riposte-roll.too-low"
