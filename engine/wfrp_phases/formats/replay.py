"""Playing a fight file step by step, and comparing it with what the file expects."""

from collections.abc import Iterator
from typing import NamedTuple

from wfrp_phases.combat.history import History
from wfrp_phases.combat.notes import Note, Refused
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Standing, Step
from wfrp_phases.combat.summary import standing
from wfrp_phases.combat.transition import start
from wfrp_phases.formats.fight_file import FightFile
from wfrp_phases.rulebook.model import Rulebook


class Moment(NamedTuple):
    number: int
    """The step, counted from 1. The opening is 0."""
    step: Step | None
    fight: Fight
    """After the step. A refused step leaves it as it was."""
    events: list[Note]
    on_the_way: int
    """How many of the events came as the clock ran on, before the step's own phase."""
    refusal: Note | None
    surprises: list[str]
    """Each way in which the step differs from what the file expects. An unexpected refusal is not among them."""

    @property
    def stops(self) -> bool:
        """Whether the rules refused a step that the file did not expect them to."""
        expected = self.step and self.step.expect and self.step.expect.refused
        return self.refusal is not None and self.refusal.rule != expected


def replay(
    book: Rulebook, file: FightFile, table: dict[str, bool] | None = None, in_place: bool = False
) -> Iterator[Moment]:
    """The opening and then every step, going on past refusals. The file's rulings win over the `table`'s.

    `in_place` saves a copy of the fight at each step, so a moment's fight holds only until the next is asked for.
    """
    rulings, events = {**(table or {}), **file.rulings}, list[Note]()
    try:
        history = History(start(book, file.combatants, rulings, events))
    except Refused as refused:
        unrolled = start(book, (each._replace(dice=()) for each in file.combatants), rulings)
        yield Moment(0, None, unrolled, [], 0, refused.why, [])
        return
    yield Moment(0, None, history.fight if in_place else history.fight.copy(), events, 0, None, [])
    for number, step in enumerate(file.steps, 1):
        refusal, events = None, []
        try:
            on_the_way = history.add(step, events)
        except Refused as refused:
            events, on_the_way, refusal = [], 0, refused.why
        fight = history.fight if in_place else history.fight.copy()
        yield Moment(number, step, fight, events, on_the_way, refusal, _surprises(fight, step, events, refusal))


def outcome(book: Rulebook, file: FightFile) -> Moment:
    """The last step, or the first that the rules stop."""
    for moment in replay(book, file, in_place=True):
        if moment.stops:
            break
    return moment


def differences(fight: Fight, expected: dict[str, Standing]) -> list[str]:
    found = []
    for name, wanted in expected.items():
        if name not in fight.names:
            found.append(f"{name} is not in the fight")
            continue
        for field, want, have in zip(Standing._fields, wanted, standing(fight, fight.named(name)), strict=True):
            if want is not None and want != have:
                found.append(f"{name}, {field.replace('_', ' ')}: {_shown(have)} in place of {_shown(want)}")
    return found


def _surprises(fight: Fight, step: Step, events: list[Note], refusal: Note | None) -> list[str]:
    if step.expect is None:
        return []
    found, book = differences(fight, step.expect.combatants), fight.book
    if step.expect.refused and refusal is None:
        found.append(f"allowed, where {_title(book, step.expect.refused)} was to refuse it")
    said = {name for event in events for name in (event.saying, event.rule)}
    return found + [f"a different outcome under {_title(book, each)}" for each in step.expect.says if each not in said]


def _title(book: Rulebook, saying: str) -> str:
    rule = book.rules.get(saying.partition(".")[0])
    return f"“{rule.title if rule else saying}”"


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return " and ".join(map(str, value))
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else "unknown" if value is None else str(value)
