"""Plays an example with the reader's changes, keeping to the written story wherever it still makes sense."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from wfrp_phases.combat import options
from wfrp_phases.combat.notes import Note, Refused
from wfrp_phases.combat.state import OPENING, Fight
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.transition import transition
from wfrp_phases.views.changes import Changes, Control
from wfrp_phases.views.example.choices import chosen, second_best
from wfrp_phases.views.example.exchanges import DEFENCES, is_moot, owed
from wfrp_phases.views.example.rolls import with_dice
from wfrp_phases.views.example.script import Cue, Turn, later_halves, next_turn

MOST_UNWRITTEN = 12
"""Steps added to one exchange. Fortune aside, the rules end any exchange far sooner."""


class Beat(NamedTuple):
    step: Step
    cue: Cue | None
    """None for a step that the changed fight called for."""
    fight: Fight
    """After the step."""
    on_the_way: list[Note]
    """What happened as the clock ran on to it."""
    events: list[Note]
    refusal: Note | None
    controls: list[Control]


class Story:
    def __init__(self, opening: Fight, changes: Changes, other_rulings: bool) -> None:
        self.fight, self.changes, self.other_rulings = opening, changes, other_rulings
        self.beats: list[Beat] = []

    def play(self, turns: list[Turn]) -> list[Beat]:
        turns = list(turns)
        while turns:
            changed = self.other_rulings or self.changes.made
            turn, phase = next_turn(self.fight, turns) if changed else (turns[0], turns[0].phase)
            turns.remove(turn)
            on_the_way = self._run_clock(turn.round, phase)
            if self._resolves_early(turn) and (finish := next(later_halves(turn, turns), None)):
                turns.remove(turn := finish)
            self._take_turn(turn, on_the_way)
        return self.beats

    def _run_clock(self, round_: int, phase: int) -> list[Note]:
        clock = Step("wait", round=max(round_, self.fight.round), phase=None if phase == OPENING else phase)
        if (clock.round, clock.phase or self.fight.phase) == (self.fight.round, self.fight.phase):
            return []
        with suppress(Refused):  # the step itself will be refused for the same reason
            self.fight, events = transition(self.fight, clock)
            return events
        return []

    def _resolves_early(self, turn: Turn) -> bool:
        """Whether the written first half of a full action is, at this table, the whole of it."""
        step, fight = turn.step, self.fight
        if step.roll or step.do not in fight.book.actions or step.who not in fight.names:
            return False
        return fight.book.actions[step.do].full and bool(
            options.action_option(fight, fight.named(step.who), step).needs
        )

    def _take_turn(self, turn: Turn, on_the_way: list[Note]) -> None:
        first, *responses = turn.cues
        keys = (f"s{first.number}-{each}" for each in count(1))
        self._act(self._opening_step(first), first, f"s{first.number}", on_the_way)
        for cue in responses:
            self._finish_exchange(keys, before=cue.step)
            if not is_moot(self.fight, cue.step) or self._as_written(cue):
                self._act(cue.step, cue, f"s{cue.number}")
        if owed(self.fight) != turn.cues[-1].leaves:
            self._finish_exchange(keys)

    def _as_written(self, cue: Cue) -> bool:
        """Whether a response with nothing to answer is there to show just that."""
        expected = cue.step.expect and cue.step.expect.refused
        return bool(expected and cue.notes[0] == _refusal(self.fight, cue.step))

    def _opening_step(self, cue: Cue) -> Step:
        step = cue.step._replace(round=None, phase=None)
        if step.do != "fortune" or cue.nth is None or not (phases := self.fight.named(step.who).phases):
            return step
        places = {str(nth + 1): f"Phase {phase}" for nth, phase in enumerate(phases)}
        place = self.changes.choice(f"s{cue.number}-raise", "Raise", places, str(cue.nth + 1))
        return step._replace(action=phases[int(place) - 1])

    def _finish_exchange(self, keys: Iterator[str], before: Step | None = None) -> None:
        """Adds steps until the exchange is over, or until the written step `before` has something to answer."""
        for _ in range(MOST_UNWRITTEN):
            step, last = owed(self.fight), self.beats[-1]
            if step is None or (before and not is_moot(self.fight, before)):
                return
            if last.refusal and last.step[:2] == step[:2] and step.do != "declare":
                return
            if last.refusal and last.step.do in DEFENCES and last.step.who == step.who and step.do == "take":
                step = second_best(self.fight, last.step) or step
            self._act(step, None, next(keys))

    def _act(self, step: Step, cue: Cue | None, key: str, on_the_way: list[Note] | None = None) -> None:
        fight, refusal, events = self.fight, None, list[Note]()
        step = chosen(fight, step, key, self.changes)
        written = cue.step if cue and cue.step.do == step.do else None
        step = with_dice(fight, step, written, key, self.changes)
        try:
            self.fight, events = transition(fight, step)
        except Refused as refused:
            refusal = refused.why
        self.beats.append(Beat(step, cue, self.fight, on_the_way or [], events, refusal, self.changes.controls()))


def _refusal(fight: Fight, step: Step) -> Note | None:
    try:
        transition(fight, step)
    except Refused as refused:
        return refused.why
    return None
