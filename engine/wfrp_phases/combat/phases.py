"""Where phases come from: the roll, arrivals, new rolls, the order of ties and the fortune boost."""

from wfrp_phases.combat import conditions, ladder
from wfrp_phases.combat.kit import Kit
from wfrp_phases.combat.notes import Note, Refused, listed, note
from wfrp_phases.combat.rolls import no_fortune, spend_fortune
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.state import OPENING, Fight, Fighter, put
from wfrp_phases.combat.steps import Step
from wfrp_phases.rulebook.mechanics import Switches


def dice_stand(ruled: Switches, dice: tuple[int, ...]) -> bool:
    """False for doubles, at a table that rolls them again."""
    return ruled.doubles_act_twice or len(set(dice)) == len(dice)


def enlist(fight: Fight, profile: Combatant) -> Fighter:
    """Adds a combatant who has yet to arrive."""
    fighter = Fighter(len(fight.fighters), Kit(fight.book, profile))
    fight.fighters.append(fighter)
    fight.names = {**fight.names, fighter.name: fighter.number}
    return fighter


def phases_from(fight: Fight, fighter: Fighter, dice: tuple[int, ...]) -> tuple[int, ...]:
    bonus = fighter.kit.profile.ag // fight.numbers.agility_divisor
    return tuple([die + bonus for die in sorted(dice, reverse=True)])


def deal(fight: Fight, fighter: Fighter, phases: tuple[int, ...]) -> None:
    """Gives a fighter fresh actions in these phases, but for any that have passed. The caller rebuilds the ladder."""
    fighter.phases = fighter.standing = phases
    fighter.rank = fighter.standing_rank = (-fighter.kit.profile.ag, fighter.rank[1])
    fighter.marks = tuple(["lost" if phase > fight.phase or fighter.out else "ready" for phase in phases])
    fighter.uses = ("",) * len(phases)


def bring_in(fight: Fight, fighter: Fighter, dice: tuple[int, ...]) -> None:
    """Puts a fighter on the ladder, without the phases that have passed. The caller rebuilds the ladder."""
    kit, book = fighter.kit, fight.book
    fighter.presence = "here"
    if dice:
        deal(fight, fighter, _rolled(fight, fighter, dice))
    if missed := [phase for phase in fighter.phases if phase > fight.phase]:
        fight.tell("reroll-waits-for-next-round.missed", who=fighter.name, phases=listed(missed))
    if kit.converted_to:
        talents = listed(book.rules[each].title for each in kit.converted_to)
        fight.tell(
            "converting-three-attacks.converted", who=kit.name, was=kit.profile.a, a=kit.attacks, talents=talents
        )
    for each, talent in kit.talents.items():
        if talent.abolished:
            fight.tell("careers-are-advice.abolished", who=kit.name, rule=each)
    for condition in kit.profile.conditions:
        conditions.begin(fight, fighter, condition)


def arrive(fight: Fight, step: Step) -> None:
    fighter = enlist(fight, step.combatant) if step.combatant else fight.named(step.who)
    if fighter.presence == "here":
        raise Refused(note("new-phases.already-here", who=fighter.name))
    if fighter.presence == "gone" and fighter.phases:
        fight.tell("new-phases.returns", who=fighter.name)
        _bring_back(fight, fighter, step.dice)
    else:
        fight.tell("new-phases.arrives", who=fighter.name)
        bring_in(fight, fighter, step.dice or fighter.kit.profile.dice)
    order_ties(fight, step.order, now=True)


def _bring_back(fight: Fight, fighter: Fighter, dice: tuple[int, ...]) -> None:
    """Leaving cost the rest of that round's actions, so nobody gains by stepping out and in again."""
    fighter.presence = "here"
    if dice:
        _take_up_next_round(fighter, _rolled(fight, fighter, dice))
        _take_up_now(fight, fighter)
    for nth, phase in enumerate(fighter.phases):
        if phase > fight.phase and fighter.marks[nth] in ("ready", "held"):
            fighter.mark(nth, "lost")


def roll_anew(fight: Fight, step: Step) -> None:
    mid_round = fight.phase != OPENING and any(fight.named(name).phases for name in step.rolls)
    waits = mid_round and fight.ruled.reroll_waits_for_next_round
    for name, dice in step.rolls.items():
        fighter = fight.named(name)
        if fighter.presence != "here":
            raise Refused(note("new-phases.absent", who=name))
        if not fighter.phases:
            bring_in(fight, fighter, dice)
            continue
        _take_up_next_round(fighter, _rolled(fight, fighter, dice))
        if not waits:
            _take_up_now(fight, fighter)
    if waits:
        fight.tell("reroll-waits-for-next-round.waits", round=fight.round + 1)
    order_ties(fight, step.order, now=not waits)


def reorder(fight: Fight, step: Step) -> None:
    order_ties(fight, step.order, now=True)
    fight.tell("tie-roll-off.ordered", names=", ".join(step.order))


def boost_bar(fight: Fight, fighter: Fighter, nth: int) -> Note | None:
    """Why a fortune point cannot raise this action."""
    if not fighter.fighting:
        return conditions.unfit(fighter)
    if fighter.marks[nth] != "ready" and not _boost_lasts(fight, fighter):
        return note("boosting-a-spent-action.wasted", who=fighter.name, phase=fighter.phases[nth])
    return no_fortune(fighter)


def boost(fight: Fight, step: Step) -> None:
    fighter = fight.named(step.who)
    assert isinstance(step.roll, int)
    choices = [nth for nth, phase in enumerate(fighter.phases) if phase == step.action]
    if not choices and not fighter.rerolled:  # a spent action also goes by the phase that a boost has promised it
        choices = [nth for nth, phase in enumerate(fighter.standing) if phase == step.action]
    if not choices:
        raise Refused(note("what-can-be-boosted.no-such-action", who=fighter.name, phase=step.action))
    nth = min(choices, key=lambda nth: fighter.marks[nth] != "ready")
    fight.forbid(boost_bar(fight, fighter, nth))
    spend_fortune(fighter)
    if _boost_lasts(fight, fighter):
        fighter.standing = put(fighter.standing, nth, fighter.standing[nth] + step.roll)
    facts = {"who": fighter.name, "roll": step.roll, "was": step.action}
    if fighter.marks[nth] not in ("ready", "held"):
        fight.tell("boosting-a-spent-action.later", **facts, phase=fighter.standing[nth])
        return
    phase = fighter.phases[nth] + step.roll
    fighter.phases = put(fighter.phases, nth, phase)
    fight.tell("fortune-boost.raised", **facts, phase=phase)
    if phase > fight.phase and fighter.marks[nth] == "ready":
        if fight.ruled.passed_boost_acts_at_once:
            fight.tell("passed-boost-acts-at-once.acts", who=fighter.name, phase=phase)
        else:
            fighter.mark(nth, "lost")
            fight.tell("passed-boost-acts-at-once.missed", who=fighter.name, phase=phase)
    ladder.rebuild(fight)


def _boost_lasts(fight: Fight, fighter: Fighter) -> bool:
    return fight.ruled.fortune_boost_lasts and not fighter.rerolled


def _rolled(fight: Fight, fighter: Fighter, dice: tuple[int, ...]) -> tuple[int, ...]:
    if not dice_stand(fight.ruled, dice):
        fight.forbid(note("doubles-act-twice.roll-again", who=fighter.name))
    phases = phases_from(fight, fighter, dice)
    if fight.events is not None:
        bonus = phases[0] - max(dice)
        fight.tell("phase-roll.rolled", who=fighter.name, dice=listed(dice), bonus=bonus, phases=listed(phases))
    return phases


def _take_up_next_round(fighter: Fighter, phases: tuple[int, ...]) -> None:
    fighter.standing, fighter.rerolled = phases, True
    fighter.standing_rank = (-fighter.kit.profile.ag, fighter.standing_rank[1])
    if fighter.debt:
        fighter.debt = fighter.debt._replace(nth=0, phase=phases[0])


def _take_up_now(fight: Fight, fighter: Fighter) -> None:
    """Spent actions become the highest of the new ones, and a lock moves with its action."""
    order = sorted(fighter.by_phase(), key=lambda nth: fighter.marks[nth] in ("ready", "held"))
    marks, locked = fighter.marks, 0 < fighter.lock <= fight.phase
    fighter.phases, fighter.rank, fighter.rerolled = fighter.standing, fighter.standing_rank, False
    fighter.uses = tuple(fighter.uses[old] for old in order)
    for nth, old in enumerate(order):
        passed = fighter.phases[nth] > fight.phase
        fresh = ladder.unused(fight, fighter) if passed else "ready"
        fighter.mark(nth, fresh if marks[old] in ("ready", "held") else marks[old])
    fighter.lock_nth = order.index(fighter.lock_nth)
    fighter.lock = fighter.phases[fighter.lock_nth] if locked else 0


def order_ties(fight: Fight, names: tuple[str, ...], now: bool) -> None:
    """The named fighters share out the places in the roll-off that they hold, in the order given."""
    fighters = [fight.named(name) for name in names]
    for field in ("standing_rank", "rank") if now else ("standing_rank",):
        places = sorted(getattr(fighter, field)[1] for fighter in fighters)
        for fighter, place in zip(fighters, places, strict=True):
            setattr(fighter, field, (getattr(fighter, field)[0], place))
    ladder.rebuild(fight)
