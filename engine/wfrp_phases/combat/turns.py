"""A combatant's own turn: which action is used, whether it may be, and how long it takes."""

from wfrp_phases.combat import conditions, ladder, swift
from wfrp_phases.combat.notes import Note, Refused, listed, note
from wfrp_phases.combat.prices import from_this_round, without_dodge_and_move
from wfrp_phases.combat.rolls import no_fortune, spend_fortune
from wfrp_phases.combat.state import OPENING, SWIFT, Fight, Fighter, Slot
from wfrp_phases.combat.steps import Step
from wfrp_phases.rulebook.mechanics import Action

BOUGHT, GRANTED = -2, -3
"""The `nth` of an action bought with fortune, and of one that the GM simply allows."""
FULL = 2
"""A full action is two halves."""
ATTACKS = ("strike", "feint", "shoot")


def due(fight: Fight, fighter: Fighter) -> int | None:
    """The action that a fighter has in the current phase."""
    phase, nth = ladder.current_phase(fight), fighter.first("ready")
    if nth is not None and fighter.phases[nth] >= phase:
        return nth
    return SWIFT if swift.earned(fighter, phase) else None


def choose(fight: Fight, fighter: Fighter, pay: str | None = None) -> int | Note:
    """The action that a fighter would use now: this phase's, else a held one. Or why there is none."""
    if bar := conditions.unfit(fighter):
        return bar
    if pay == "fortune":
        return no_fortune(fighter) or BOUGHT
    nth = None if pay == "held" else due(fight, fighter)
    if nth is None and "held" in fighter.marks:
        return fighter.marks.index("held")
    return _no_action(fight, fighter) if nth is None else nth


def claim(fight: Fight, fighter: Fighter, pay: str | None) -> int:
    """Starts a fighter's turn, passing over those that come before it."""
    ladder.close_exchange(fight)
    fight.leaving = None
    if fight.phase == OPENING:
        ladder.move_clock(fight, None, ladder.current_phase(fight))
    nth = choose(fight, fighter, pay)
    if isinstance(nth, Note):
        if not fighter.fighting:
            raise Refused(nth)
        fight.forbid(nth)
        return GRANTED
    if nth == SWIFT or (nth >= 0 and fighter.marks[nth] == "ready"):
        slot = Slot(fight.phase if nth == SWIFT else fighter.phases[nth], fighter.number, nth)
        ladder.pass_over(fight, fight.ladder.index(slot))
    return nth


def over_limit(fight: Fight, fighter: Fighter) -> Note | None:
    if fighter.attacks >= fight.numbers.attack_limit and fighter.kit.attacks < fight.numbers.most_attacks:
        return note("attack-limit.reached", who=fighter.name, a=fighter.kit.attacks)
    return None


def bar(fight: Fight, fighter: Fighter, nth: int, do: str) -> Note | None:
    """Why this action cannot be spent on `do`."""
    action, who = fight.book.actions[do], fighter.name
    if nth == SWIFT:
        talent = swift.earned(fighter, fight.phase)
        if talent and do not in (allows := fighter.kit.swifts[talent].allows):
            titles = " or ".join(fight.book.rules[each].title for each in allows)
            return note("swift-comes-last.only", rule=talent, actions=titles)
    if action.mechanic == "feint" and (off := without_dodge_and_move(fight)):
        return off
    limited = action.mechanic in ATTACKS and not (nth == SWIFT and fight.ruled.swift_attack_ignores_limit)
    if limited and (reached := over_limit(fight, fighter)):
        return reached
    if action.mechanic in ("shoot", "reload") and (missile := _missile_bar(fighter, action)):
        return missile
    if action.ends and all(each != action.ends for each, _ in fighter.conditions):
        return note("core-fills-the-gaps.needless", who=who, rule=do, condition=fight.book.rules[action.ends].title)
    if action.mechanic == "strike" and action.yards and fighter.engaged and not _under_way(fighter, do):
        return note("engagement.no-run-up", who=who, rule=do, yards=action.yards)
    if action.full and not _under_way(fighter, do) and fighter.actions_left - (nth >= 0) < FULL - 1:
        return note("full-action-ends-on-second.too-late", who=who)
    return None


def progress(fight: Fight, fighter: Fighter, nth: int, do: str, actions: int | None = None) -> tuple[int, int, int]:
    """For `do` taken now: the actions already put in, those that this turn spends, and all that it needs."""
    action, missile = fight.book.actions[do], fighter.kit.missile
    if action.mechanic == "reload" and missile:
        length = max(missile.reload, fighter.loading) if fighter.loading else 1
        done = length - fighter.loading if fighter.loading else 0
    elif fighter.begun and _under_way(fighter, do):
        _, done, length = fighter.begun
    else:
        done, length = 0, FULL if action.full else actions or 1
    together = length - done > 1 and not fight.ruled.full_action_ends_on_second and fighter.actions_left > (nth >= 0)
    return done, FULL if together else 1, length


def spend(fight: Fight, fighter: Fighter, nth: int, do: str, count: int) -> None:
    """Uses up the claimed action, and the next as well where `count` says so."""
    action = fight.book.actions[do]
    by_weapon = "ranged" if fighter.kit.weapon.weapon.range else "melee"
    pursuit = action.counts_as or (by_weapon if action.mechanic == "aim" else "")
    if nth == SWIFT:
        fight.tell("swift-comes-last.used", who=fighter.name, rule=swift.earned(fighter, fight.phase))
        fighter.swift_gone = True
    elif nth == BOUGHT:
        spend_fortune(fighter)
        fight.tell("fortune-action.bought", who=fighter.name)
    elif nth != GRANTED:
        if fighter.marks[nth] == "held":
            fight.tell("actions-can-be-held.paid", who=fighter.name)
        fighter.mark(nth, "spent", do)
        swift.record(fighter, pursuit)
    if count > 1 and (second := from_this_round(fighter)):
        fighter.mark(second.nth, "spent", do)
        swift.record(fighter, pursuit)
        fight.tell("full-action-ends-on-second.both", who=fighter.name, phase=fighter.phases[second.nth])
    if fighter.begun and fighter.begun.action != do:
        fight.tell("full-action-ends-on-second.abandoned", who=fighter.name, rule=fighter.begun.action)
    fighter.begun = None
    if fighter.conditions:
        conditions.end_stances(fight, fighter)


def hold_bar(fight: Fight, fighter: Fighter, nth: int) -> Note | None:
    if nth == SWIFT:
        return note("swift-comes-last.no-holding")
    if nth < 0 or fighter.marks[nth] != "ready":
        return note("actions-can-be-held.already", who=fighter.name)
    return ladder.no_holding(fight)


def hold(fight: Fight, step: Step) -> None:
    fighter = fight.named(step.who)
    nth = claim(fight, fighter, None)
    why = hold_bar(fight, fighter, nth)
    if why and nth < 0:
        raise Refused(why)
    fight.forbid(why)
    ladder.let_pass(fight, fighter, nth, "held")


def forgo(fight: Fight, step: Step) -> None:
    fighter = fight.named(step.who)
    nth = claim(fight, fighter, step.pay)
    if nth == SWIFT:
        fight.tell("swift-comes-last.unused", who=fighter.name, rule=swift.earned(fighter, fight.phase))
        fighter.swift_gone = True
    elif nth >= 0:
        ladder.let_pass(fight, fighter, nth, "lost")


def _under_way(fighter: Fighter, do: str) -> bool:
    return fighter.begun is not None and fighter.begun.action == do


def _missile_bar(fighter: Fighter, action: Action) -> Note | None:
    arm, who = fighter.kit.missile, fighter.name
    if arm is None:
        return note("missiles.no-weapon", who=who)
    if fighter.jammed:
        return note("missiles.jammed", who=who)
    if action.mechanic == "shoot" and fighter.loading:
        return note("reload.empty", who=who)
    if action.mechanic == "shoot" and fighter.engaged and not arm.effect.fires_engaged:
        return note("missiles.engaged", who=who)
    return None


def _no_action(fight: Fight, fighter: Fighter) -> Note:
    who, phase = fighter.name, ladder.current_phase(fight)
    if not fighter.phases:
        return note("phase-roll.no-dice", who=who)
    here = [mark for mark, at in zip(fighter.marks, fighter.phases, strict=True) if at == phase]
    if "sacrificed" in here or "borrowed" in here:
        return note("parry-sacrifice.gone", who=who, phase=phase)
    talents = [talent for talent, each in fighter.kit.swifts.items() if each.phase == phase]
    if talents and not fighter.swift_gone:
        return note("the-other-two.unearned", who=who, rule=talents[0])
    if "spent" in here or talents:
        return note("one-attack-per-action.spent", who=who, phase=phase)
    if "lost" in fighter.marks and (off := ladder.no_holding(fight)):
        return off
    return note("phases.not-now", who=who, phase=phase, phases=listed(sorted(fighter.phases, reverse=True)))
