"""The phase ladder and the clock that runs down it."""

from collections.abc import Iterator

from wfrp_phases.combat import conditions, swift
from wfrp_phases.combat.notes import Note, Refused, note
from wfrp_phases.combat.state import OPENING, SWIFT, Fight, Fighter, Slot, put
from wfrp_phases.combat.steps import Mark


def rebuild(fight: Fight) -> None:
    """Sorts the slots again after any change of phases or of who is here."""
    slots = []
    for fighter in fight.fighters:
        if fighter.presence == "here" and fighter.phases:
            slots += [Slot(phase, fighter.number, nth) for nth, phase in enumerate(fighter.phases)]
            slots += {Slot(each.phase, fighter.number, SWIFT) for each in fighter.kit.swifts.values()}
    slots.sort(key=lambda slot: (-slot.phase, slot.nth == SWIFT, fight.fighters[slot.who].rank, slot.nth))
    fight.ladder, fight.passed = tuple(slots), 0


def upcoming(fight: Fight) -> Iterator[Slot]:
    """The turns still to come this round, as things stand."""
    for slot in fight.ladder[fight.passed :]:
        fighter, nth = fight.fighters[slot.who], slot.nth
        if nth == SWIFT:
            if slot.phase <= fight.phase and swift.earned(fighter, slot.phase):
                yield slot
        elif fighter.marks[nth] == "ready" and not fighter.unable:
            yield slot


def current_phase(fight: Fight) -> int:
    """The clock's phase. Before a round opens, that is the top of its ladder."""
    if fight.phase != OPENING:
        return fight.phase
    return next((slot.phase for slot in fight.ladder if not fight.fighters[slot.who].out), 1)


def no_holding(fight: Fight) -> Note | None:
    return None if fight.ruled.actions_can_be_held else note("actions-can-be-held.off")


def unused(fight: Fight, fighter: Fighter) -> Mark:
    """What becomes of an action whose moment has gone."""
    return "lost" if fighter.unable or no_holding(fight) else "held"


def owed_response(fight: Fight) -> Note | None:
    """A response that was declared against the card, and has yet to be made."""
    blow, flank = fight.blow, fight.flank
    if blow and blow.declared not in ("", "none") and blow.stage == "open" and blow.victim is not None:
        return note("when-the-card-turns.bound", who=fight.fighters[blow.victim].name, response=blow.declared)
    if flank and flank.declared:
        return note("when-the-card-turns.bound", who=fight.fighters[flank.who].name, response="counter")
    return None


def close_exchange(fight: Fight) -> None:
    """Play moves on. A blow that nobody took costs no Wounds."""
    if fight.blow or fight.flank:
        fight.forbid(owed_response(fight))
        fight.blow = fight.flank = None


def move_clock(fight: Fight, round_: int | None, phase: int | None) -> None:
    """Runs the clock forward to the start of a phase, passing over every action on the way."""
    round_ = fight.round if round_ is None else round_
    if round_ < fight.round:
        raise Refused(note("phases.round-over", round=round_, now=fight.round))
    if round_ > fight.round:
        next_round(fight)
        if round_ > fight.round:  # rounds in which nothing happens are all alike
            next_round(fight, round_ - fight.round)
    if phase is None or phase == fight.phase:
        return
    if phase > fight.phase:
        raise Refused(note("phases.phase-over", phase=phase, now=fight.phase, next=fight.round + 1))
    close_exchange(fight)
    fight.leaving = None
    stop = fight.passed
    for slot in fight.ladder[stop:]:
        if slot.phase <= phase:
            break
        stop += 1
    pass_over(fight, stop)
    if fight.events is not None:
        _tell_what_is_behind(fight, phase)
    fight.phase = phase


def pass_over(fight: Fight, stop: int) -> None:
    """Lets every slot before position `stop` go by."""
    if stop <= fight.passed:
        return
    for phase, who, nth in fight.ladder[fight.passed : stop]:
        fighter = fight.fighters[who]
        if nth == SWIFT:
            if talent := swift.earned(fighter, phase):
                fight.tell("swift-comes-last.unused", who=fighter.name, rule=talent)
            # Earned or not, its turn has come and gone, unless another of his talents acts later.
            fighter.swift_gone |= bool(talent) or all(each.phase >= phase for each in fighter.kit.swifts.values())
        elif fighter.marks[nth] == "ready":
            let_pass(fight, fighter, nth, unused(fight, fighter))
        elif fighter.conditions and phase <= fight.phase and fighter.marks[nth] in ("sacrificed", "borrowed"):
            conditions.end_stances(fight, fighter)
    fight.passed = stop


def let_pass(fight: Fight, fighter: Fighter, nth: int, mark: Mark) -> None:
    fighter.mark(nth, mark)
    if mark == "lost":  # what was begun or prepared needed this very action (carrying-over)
        fighter.begun, fighter.prepared = None, ""
    if fight.events is not None:
        saying = "actions-can-be-held.held" if mark == "held" else "actions-can-be-held.lost"
        fight.tell("lost-actions.lost" if fighter.unable else saying, who=fighter.name, phase=fighter.phases[nth])
    if fighter.conditions:
        conditions.end_stances(fight, fighter)


def next_round(fight: Fight, rounds: int = 1) -> None:
    close_exchange(fight)
    pass_over(fight, len(fight.ladder))
    moved = False
    for fighter in fight.fighters:
        if fighter.presence != "awaited":
            if "held" in fighter.marks:
                fighter.begun = None
                fight.tell("actions-can-be-held.lapses", who=fighter.name)
            before = fighter.phases, fighter.rank
            _refresh(fight, fighter, rounds)
            moved = moved or before != (fighter.phases, fighter.rank)
    fight.round += rounds
    fight.phase, fight.passed, fight.leaving = OPENING, 0, None
    fight.tell("phases-last.round", round=fight.round)
    if moved:
        rebuild(fight)


def _refresh(fight: Fight, fighter: Fighter, rounds: int) -> None:
    fighter.phases, fighter.rank, fighter.rerolled = fighter.standing, fighter.standing_rank, False
    count = len(fighter.phases)
    fighter.marks, fighter.uses = ("lost" if fighter.out else "ready",) * count, ("",) * count
    fighter.pursuit, fighter.swift_gone = None, False
    fighter.lock = fighter.lock_nth = fighter.off_hand_used = fighter.attacks = fighter.readies = 0
    fighter.tired = bool(fighter.engaged) and fighter.kit.melee.effect.tiring
    if fighter.begun and fight.book.actions[fighter.begun.action].full:  # only spells carry over
        fight.tell("full-action-ends-on-second.abandoned", who=fighter.name, rule=fighter.begun.action)
        fighter.begun = None
    if fighter.conditions:
        conditions.count_down(fight, fighter, rounds)
    if debt := fighter.debt:
        fighter.debt, fighter.phases = None, put(fighter.phases, debt.nth, debt.phase)
        fighter.mark(debt.nth, "borrowed", debt.use)
        swift.record(fighter, debt.pursuit)
        if debt.locks:
            fighter.lock, fighter.lock_nth = debt.phase, debt.nth


def tell_given_up(fight: Fight, phase: int) -> None:
    """Narrates the actions of one phase that were spent in advance."""
    for slot in fight.ladder:
        fighter = fight.fighters[slot.who]
        given_up = slot.phase == phase and slot.nth != SWIFT and fighter.marks[slot.nth] in ("sacrificed", "borrowed")
        if given_up and not fighter.out:
            fight.tell("parry-sacrifice.gone", who=fighter.name, phase=phase)


def _tell_what_is_behind(fight: Fight, phase: int) -> None:
    """Narrates the given-up actions and the locks that the clock leaves behind on its way to `phase`."""
    for skipped in dict.fromkeys(slot.phase for slot in fight.ladder if phase < slot.phase < fight.phase):
        tell_given_up(fight, skipped)
    for fighter in fight.fighters:
        if phase < fighter.lock <= fight.phase and not fighter.debt:
            fight.tell("parry-lock.ends", who=fighter.name, phase=fighter.lock)
