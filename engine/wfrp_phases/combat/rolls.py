"""Tests. A test declares which faces matter, so that play, exact odds and simulation read dice alike."""

from typing import Literal, NamedTuple

from wfrp_phases.combat.kit import Arm, Parts
from wfrp_phases.combat.notes import Note, Refused, known, note, noun
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.combat.steps import Roll
from wfrp_phases.rulebook.model import Rulebook

Result = Literal["pass", "fail", "tie", "unrecorded"]


class Needs(NamedTuple):
    """Faces above `floor` and up to `top` pass. With `ties`, the face `floor` itself is a tie."""

    score: str
    base: int | None
    modifiers: Parts
    floor: int | None = 0
    """None where a riposte answers an attack whose die was not given."""
    under: bool = False
    """A roll equal to the target number fails."""
    ties: bool = False

    @property
    def target(self) -> int | None:
        target = self.base
        if target is not None:
            for _, value in self.modifiers:
                target += value
        return target

    def faces(self, die: int) -> range | None:
        """The faces that pass, or None where a number is unknown."""
        target = self.target
        if target is None or self.floor is None:
            return None
        return range(self.floor + 1, min(target - self.under, die) + 1)

    def result(self, roll: Roll | None, who: str) -> Result:
        if not isinstance(roll, int):
            return roll or "unrecorded"
        if roll > known(self.target, who, self.score) - self.under:
            return "fail"
        if self.floor is None:
            raise Refused(note("riposte-reads-the-die.needs-die", who=who))
        return "pass" if roll > self.floor else "tie" if self.ties and roll == self.floor else "fail"

    def working(self, book: Rulebook) -> str:
        """How the target number comes about: `WS 35, +10 counter`."""
        added = (f"{value:+} {noun(book, rule)}".replace("-", "−", value < 0) for rule, value in self.modifiers)
        return ", ".join((f"{self.score} {'?' if self.base is None else self.base}", *added))


def with_weapon(fight: Fight, score: str, base: int | None, arm: Arm, modifiers: Parts, chosen: int) -> Needs:
    """A WS or BS test. `chosen` is the modifier that the GM picked."""
    if arm.untrained and base is not None:
        modifiers = (("untrained-weapon", -(-base // fight.numbers.untrained_divisor) - base), *modifiers)
    return Needs(score, base, (*modifiers, ("gm-call", chosen)) if chosen else modifiers)


def resolve(
    fight: Fight, who: Fighter, needs: Needs, roll: Roll | None, again: Roll | None
) -> tuple[Result, Roll | None]:
    """The result and the roll that stands, after a fortune point buys `again` for a failure."""
    result = needs.result(roll, who.name)
    if again is None:
        return result, roll
    fight.forbid(no_fortune(who) if result == "fail" else note("fortune-reroll.only-failures", who=who.name))
    spend_fortune(who)
    fight.tell("fortune-reroll.spent", who=who.name, roll=shown(fight, needs, roll))
    return needs.result(again, who.name), again


def shown(fight: Fight, needs: Needs, roll: Roll | None) -> str:
    """A roll as it is narrated, in brackets: ` (42 against 45: WS 35, +10 counter)`."""
    if not isinstance(roll, int) or fight.events is None:
        return ""
    against = f"{needs.target}: {needs.working(fight.book)}" if needs.modifiers else needs.working(fight.book)
    return f" ({roll:02} against {against})"


def no_fortune(who: Fighter) -> Note | None:
    return None if who.fortune else note("fortune-boost.none-left", who=who.name)


def spend_fortune(who: Fighter) -> None:
    who.fortune = max(who.fortune - 1, 0)  # the GM may allow a point that is not there
