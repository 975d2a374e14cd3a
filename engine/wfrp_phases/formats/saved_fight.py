"""A fight as the tracker keeps it: a fight file cut into moves, so that saving appends and undo is a shorter log."""

from typing import Any, Literal, NamedTuple

from wfrp_phases.combat.history import History
from wfrp_phases.combat.notes import Refused
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Standing, Step
from wfrp_phases.combat.summary import standing
from wfrp_phases.combat.transition import start, transition
from wfrp_phases.formats.fight_file import FORMAT, FightFile, check_format, fight_from
from wfrp_phases.formats.profile_checks import MOST_STEPS, Roster
from wfrp_phases.formats.replay import differences
from wfrp_phases.formats.step_checks import checked_step
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import plain, read


class Move(NamedTuple):
    """What one tap did. Steps and combatants stay as plain fight-file data, whether or not today's rules take them."""

    label: str = ""
    steps: tuple[object, ...] = ()
    amends: bool = False
    """Its first step takes the place of the last one, as a fortune re-roll does."""
    at: int = 0
    drop: int = 0
    add: tuple[object, ...] = ()
    """Before the start, `drop` combatants at position `at` give way to these."""
    rulings: dict[str, bool] = {}  # noqa: RUF012
    starts: bool = False


class Head(NamedTuple):
    """The part that is written afresh on every move."""

    format: int = FORMAT
    title: str = ""
    mode: Literal["dice", "bookkeeping"] | None = None
    done: int = 0
    """How many moves stand. Those after them can be redone."""
    round: int = 0
    rulebook: str = ""
    state: dict[str, Standing] = {}  # noqa: RUF012


class SavedFight:
    def __init__(self, book: Rulebook, head: Head | None = None, moves: tuple[Move, ...] = ()) -> None:
        self.book, self.head, self.moves = book, head or Head(), list(moves)
        self.saved_moves = len(moves)
        """How many moves the store already has."""
        self.line_up: tuple[Combatant, ...] = ()
        self.rulings: dict[str, bool] = {}
        self.history: History | None = None
        """None before the start."""
        self.halted = ""
        """Why today's rules do not give the fight that was saved. It is then kept as it is, for export."""
        try:
            self._replay()
        except Unreadable as fault:
            match fault.place:
                case ("steps", int(at), *_):
                    self.halted = f"Step {at + 1}: {fault.cause}"
                case _:
                    self.halted = fault.cause
        if self.history and not self.halted and (changes := differences(self.history.fight, self.head.state)):
            self.halted = f"It now ends differently. {'; '.join(changes[:6])}."

    @property
    def fight(self) -> Fight:
        if self.history is None:
            raise Unreadable("The fight has not started.")
        return self.history.fight

    def play(self, *steps: Step, amends: bool = False) -> None:
        """All of the steps, or on `Refused` or `Unreadable` none."""
        self._record(Move(steps=tuple(plain(self._checked(plain(steps)))), amends=amends))

    def arrange(self, label: str, line_up: list[Combatant], rulings: dict[str, bool] | None = None) -> None:
        """Changes the line-up. Giving `rulings` starts the fight under them."""
        old, at, end = self.line_up, 0, 0
        shared = min(len(old), len(line_up))
        while at < shared and old[at] == line_up[at]:
            at += 1
        while end < shared - at and old[-1 - end] == line_up[-1 - end]:
            end += 1
        drop, add = len(old) - end - at, tuple(plain(line_up[at : len(line_up) - end]))
        if drop or add or rulings:
            self._record(Move(label, at=at, drop=drop, add=add, rulings=rulings or {}, starts=bool(rulings)))

    def undo(self) -> None:
        self.head = self.head._replace(done=self.head.done - 1)
        move = self.moves[self.head.done]
        if self.history is None or not move.steps:
            self._replay()
            return
        self.history.cut(len(self.history.steps) - len(move.steps))
        if move.amends:
            self.history.add(self._checked(self.moves[self.head.done - 1].steps[-1:])[0])

    def redo(self) -> None:
        self._apply(self.moves[self.head.done])

    def file_data(self) -> dict[str, Any]:
        """The fight file of the moves that stand. It needs nothing of the rules, so any saved fight can be exported."""
        combatants: list[object] = []
        steps: list[object] = []
        rulings: dict[str, bool] = {}
        for move in self.moves[: self.head.done]:
            combatants[move.at : move.at + move.drop] = move.add
            steps[len(steps) - move.amends :] = move.steps
            rulings |= move.rulings
        head = self.head
        data = {"title": head.title, "rulings": rulings, "combatants": combatants, "steps": steps}
        data |= {"rulebook": head.rulebook, "state": plain(head.state)}
        return {"format": FORMAT, "combatants": combatants} | {key: value for key, value in data.items() if value}

    def changes(self) -> dict[str, Any]:
        """For the store: the head, and the moves from `start` on. Any that it has beyond them are void."""
        if not self.halted:
            fight = self.history and self.history.fight
            state = {each.name: standing(fight, each) for each in fight.fighters} if fight else {}
            self.head = self.head._replace(
                round=fight.round if fight else 0, rulebook=self.book.fingerprint, state=state
            )
        first, self.saved_moves = self.saved_moves, len(self.moves)
        return {"head": {"format": FORMAT, **plain(self.head)}, "start": first, "moves": plain(self.moves[first:])}

    def _record(self, move: Move) -> None:
        done = self.head.done
        self._apply(move)
        self.moves[done:] = [move]
        self.saved_moves = min(self.saved_moves, done)

    def _apply(self, move: Move) -> None:
        if self.history is None:
            line_up = list(plain(self.line_up))
            line_up[move.at : move.at + move.drop] = move.add
            self._set_up(
                fight_from({"combatants": line_up, "rulings": self.rulings | move.rulings}, self.book), move.starts
            )
        else:
            self._add_steps(self.history, move)
        self.head = self.head._replace(done=self.head.done + 1)

    def _add_steps(self, history: History, move: Move) -> None:
        steps, keep = self._checked(move.steps), len(history.steps) - move.amends
        if keep + len(steps) > MOST_STEPS:
            raise Unreadable(f"This fight has reached the limit of {MOST_STEPS:,} steps. Start another.")
        trial = history.after(keep) if move.amends else history.fight
        for step in steps:
            trial, _ = transition(trial, step)
        if move.amends:
            history.cut(keep)
        for step in steps:
            history.add(step)

    def _checked(self, steps: tuple[object, ...]) -> list[Step]:
        roster = Roster(self.book, tuple(each.kit.profile for each in self.fight.fighters))
        return [checked_step(read(Step, step), roster) for step in steps]

    def _set_up(self, file: FightFile, started: bool) -> None:
        self.history = History(start(self.book, file.combatants, file.rulings)) if started else None
        self.line_up, self.rulings = file.combatants, file.rulings

    def _replay(self) -> None:
        file = fight_from(self.file_data(), self.book)
        try:
            self._set_up(file, any(move.starts for move in self.moves[: self.head.done]))
            for step in file.steps:
                if self.history is None:
                    raise Unreadable("It has steps, but no start.")
                self.history.add(step)
        except Refused as refused:
            where = f"Step {len(self.history.steps) + 1}" if self.history else "Its line-up"
            self.line_up, self.rulings = file.combatants, file.rulings
            self.halted = (
                f"{where} is refused: {refused.why.text(self.book)} ({self.book.rules[refused.why.rule].title})"
            )


def from_store(book: Rulebook, stored: dict[str, Any]) -> SavedFight:
    """Raises `Unreadable` for a record that is damaged or of a newer format."""
    head = stored.get("head")
    check_format(head.get("format") if isinstance(head, dict) else None)
    known, moves = read(Head, head, ("head",)), read(tuple[Move, ...], stored.get("moves"), ("moves",))
    if not 0 <= known.done <= len(moves):
        raise Unreadable("Some of its steps are missing.")
    return SavedFight(book, known, moves)


def from_file(book: Rulebook, file: FightFile, table: dict[str, bool]) -> SavedFight:
    """A new fight for the store, under the `table`'s rulings where the file has none.

    A file with no steps and no state opens before the start. A step that an example expects to be refused is left out.
    """
    started = bool(file.steps or file.state)
    rulings = book.switches.with_answers(table | file.rulings).answers() if started else file.rulings
    moves = [Move("Open the fight", add=tuple(plain(file.combatants)), rulings=rulings, starts=started)]
    played = [step._replace(expect=None) for step in file.steps if not (step.expect and step.expect.refused)]
    moves += [Move(steps=(plain(step),)) for step in played]
    saved = SavedFight(
        book, Head(title=file.title, done=len(moves), rulebook=file.rulebook, state=file.state), tuple(moves)
    )
    saved.saved_moves = 0
    return saved
