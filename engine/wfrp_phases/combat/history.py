"""A fight with its log. Undo is a shorter log, replayed from the nearest checkpoint."""

from typing import NamedTuple

from wfrp_phases.combat.ladder import current_phase
from wfrp_phases.combat.notes import Note, Refused
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.transition import apply

STRIDE = 32
"""Steps between checkpoints."""


class Entry(NamedTuple):
    step: Step
    round: int
    phase: int
    events: list[Note]
    on_the_way: int


class History:
    """Holds steps and sparse checkpoints. Events are not kept: `entries` replays the stretch that is asked for."""

    def __init__(self, opening: Fight) -> None:
        self.steps: list[Step] = []
        self.fight = opening.copy()
        """Changes in place: copy it to keep it."""
        self._checkpoints = [opening]

    def add(self, step: Step, events: list[Note] | None = None) -> int:
        """As `transition.apply`, except that after `Refused` the fight is as it was."""
        try:
            on_the_way = apply(self.fight, step, events)
        except Refused:
            self.cut(len(self.steps))
            raise
        self.steps.append(step)
        if len(self.steps) % STRIDE == 0:
            self._checkpoints.append(self.fight.copy())
        return on_the_way

    def cut(self, length: int) -> None:
        """Keeps only the first `length` steps."""
        self.fight = self.after(length)
        del self.steps[length:], self._checkpoints[length // STRIDE + 1 :]

    def after(self, length: int) -> Fight:
        fight = self._checkpoints[length // STRIDE].copy()
        for step in self.steps[length - length % STRIDE : length]:
            apply(fight, step)
        return fight

    def entries(self, first: int, last: int | None = None) -> list[Entry]:
        fight, found = self.after(first), []
        for step in self.steps[first:last]:
            events: list[Note] = []
            on_the_way = apply(fight, step, events)
            found.append(Entry(step, fight.round, current_phase(fight), events, on_the_way))
        return found
