"""The one transition: a state and a step give the next state and its events, or a refusal."""

from collections.abc import Callable, Iterable

from wfrp_phases.combat import actions, attacks, corrections, damage, defences, ladder, options, phases, turns
from wfrp_phases.combat.notes import Note
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Step
from wfrp_phases.rulebook.model import Rulebook


def start(
    book: Rulebook, combatants: Iterable[Combatant], rulings: dict[str, bool], events: list[Note] | None = None
) -> Fight:
    """The fight before its first step. Raises `Refused` for phase dice that the table's rulings roll again."""
    fight = Fight(book, book.switches.with_answers(rulings))
    fight.events = events
    for profile in combatants:
        fighter = phases.enlist(fight, profile)
        if profile.arrived:
            phases.bring_in(fight, fighter, profile.dice)
    ladder.rebuild(fight)
    fight.events = None
    return fight


def transition(fight: Fight, step: Step) -> tuple[Fight, list[Note]]:
    """Leaves `fight` as it is. Raises `Refused`."""
    after, events = fight.copy(), list[Note]()
    apply(after, step, events)
    return after, events


def apply(fight: Fight, step: Step, events: list[Note] | None = None) -> int:
    """The transition in place, for long runs. After `Refused`, `fight` is half changed: throw it away.

    Returns how many of the events came as the clock ran on, before the step's own phase.
    The step's names and dice are taken on trust: `formats.step_checks` vets those that come from outside.
    """
    fight.events, fight.overruled = events, step.anyway
    if step.round is not None:
        ladder.move_clock(fight, step.round, None)
    phase = None if step.phase == fight.phase or _acts_at_once(fight, step) else step.phase
    if phase is not None:
        ladder.move_clock(fight, None, phase)
    on_the_way = len(events or ())
    if phase is not None and events is not None:
        ladder.tell_given_up(fight, phase)
    STEPS.get(step.do, actions.act)(fight, step)
    fight.events, fight.overruled = None, False
    return on_the_way


def _acts_at_once(fight: Fight, step: Step) -> bool:
    """Whether the step names the phase of an action that fortune has raised past the clock."""
    if step.phase is None or step.phase <= fight.phase or step.who not in fight.names:
        return False
    if fight.blow and step.do in _IN_EXCHANGE and step.phase in fight.fighters[fight.blow.attacker].phases:
        return True
    fighter = fight.named(step.who)
    return (step.phase, "ready") in zip(fighter.phases, fighter.marks, strict=True)


def _wait(fight: Fight, step: Step) -> None:
    """With no round or phase, it only ends the exchange."""
    if step.round is None and step.phase is None:
        ladder.close_exchange(fight)
        fight.leaving = None


_IN_EXCHANGE = ("parry", "riposte", "dodge", "declare", "take", "counter")

STEPS: dict[str, Callable[[Fight, Step], None]] = {
    "parry": defences.parry,
    "riposte": defences.riposte,
    "dodge": defences.dodge,
    "counter": attacks.counter,
    "parting-blow": attacks.parting_blow,
    "declare": options.declare,
    "take": damage.take,
    "harm": damage.harm,
    "hold": turns.hold,
    "pass": turns.forgo,
    "wait": _wait,
    "fortune": phases.boost,
    "arrive": phases.arrive,
    "new-phases": phases.roll_anew,
    "order": phases.reorder,
    "edit": corrections.edit,
    "remove": corrections.remove,
    "suffer": corrections.suffer,
    "recover": corrections.recover,
    "ruling": corrections.change_rulings,
}
"""Every step but the actions, which the rules list."""
