"""An example as it was written: its steps, grouped into turns that follow their fighter's action up the ladder."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wfrp_phases.combat.notes import Note
from wfrp_phases.combat.state import OPENING, Fight
from wfrp_phases.combat.steps import Step
from wfrp_phases.formats.replay import Moment
from wfrp_phases.views.example.exchanges import RESPONSES, owed


class Cue(NamedTuple):
    """A step of the file, with what came of it there."""

    number: int
    step: Step
    notes: list[Note]
    leaves: Step | None
    """What the exchange was still waiting for."""
    nth: int | None = None
    """The rolled action that the step uses, or that it boosts."""


class Turn(NamedTuple):
    """A step and the responses to it."""

    round: int
    phase: int
    cues: list[Cue]

    @property
    def step(self) -> Step:
        return self.cues[0].step


def turns_of(moments: list[Moment]) -> list[Turn]:
    turns: list[Turn] = []
    for before, (number, step, fight, events, _, refusal, _) in pairwise(moments):
        assert step
        round_ = max(step.round or 1, fight.round)
        cue = Cue(number, step, [refusal] if refusal else events, owed(fight))
        if turns and step.do in RESPONSES:
            turns[-1].cues.append(cue)
            continue
        phase = step.phase or (fight.phase if round_ == fight.round else OPENING)
        nth = _action_of(before.fight, step, round_, step.action or phase)
        turns.append(Turn(round_, phase if refusal else fight.phase, [cue._replace(nth=nth)]))
    return turns


def next_turn(fight: Fight, turns: list[Turn]) -> tuple[Turn, int]:
    """The turn that comes next, and its phase, now that dice or fortune may have moved the actions about."""
    round_ = max(min(turn.round for turn in turns), fight.round)
    timed = [(turn, _phase_of(fight, turn)) for turn in turns if turn.round <= round_]
    top = max(phase for _, phase in timed)
    due = [turn for turn, phase in timed if phase == top]
    if _on_the_ladder(due[0]):
        return min(filter(_on_the_ladder, due), key=lambda turn: fight.named(turn.step.who).rank), top
    return due[0], top


def later_halves(turn: Turn, turns: list[Turn]) -> Iterator[Turn]:
    """The turns that would finish the action which this one starts."""
    same = turn.round, turn.step.who, turn.step.do
    return (each for each in turns if (each.round, each.step.who, each.step.do) == same and each.step.roll)


def _on_the_ladder(turn: Turn) -> bool:
    return turn.cues[0].nth is not None and turn.step.do != "fortune"


def _phases(fight: Fight, who: str, round_: int) -> tuple[int, ...]:
    if who not in fight.names:
        return ()
    return fight.named(who).standing if round_ > fight.round else fight.named(who).phases


def _action_of(fight: Fight, step: Step, round_: int, phase: int) -> int | None:
    takes_a_turn = step.do in fight.book.actions or step.do in ("hold", "pass", "wait", "fortune")
    found = [nth for nth, each in enumerate(_phases(fight, step.who, round_)) if each == phase]
    if not (found and takes_a_turn):
        return None
    return min(found, key=lambda nth: round_ == fight.round and fight.named(step.who).marks[nth] != "ready")


def _phase_of(fight: Fight, turn: Turn) -> int:
    phases, nth = _phases(fight, turn.step.who, turn.round), turn.cues[0].nth
    phase = phases[nth] if nth is not None and nth < len(phases) and _on_the_ladder(turn) else turn.phase
    return phase if turn.round > fight.round else min(phase, fight.phase)
