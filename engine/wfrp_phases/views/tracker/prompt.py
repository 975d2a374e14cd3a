"""The question that the tracker is asking now, as data for the console and for the tap that answers it."""

from typing import Literal, NamedTuple

from wfrp_phases.combat.notes import Note
from wfrp_phases.combat.options import Option
from wfrp_phases.combat.rolls import Needs
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Step


class Choice(NamedTuple):
    id: str
    label: str
    steps: tuple[Step, ...] = ()
    press: str = ""
    """For a choice that plays nothing yet."""
    detail: str = ""
    chance: str = ""
    key: str = ""
    primary: bool = False
    tested: bool = False
    """Its first step takes the die."""
    bar: Note | None = None


class Prompt(NamedTuple):
    kind: str
    who: str
    heading: str
    row: tuple[Choice, ...]
    """The bottom row, whose buttons keep their places."""
    choices: tuple[Choice, ...] = ()
    barred: tuple[Choice, ...] = ()
    asides: tuple[Choice, ...] = ()
    hint: str = ""
    die: Literal["test", "face", "number", ""] = "test"
    """What the pad enters: a d100, one damage die, or a count of Wounds."""
    asks: str = ""

    def find(self, id_: str) -> Choice | None:
        return next((each for each in (*self.row, *self.choices, *self.barred, *self.asides) if each.id == id_), None)


def chance(fight: Fight, needs: Needs | None) -> str:
    faces = needs and needs.faces(fight.numbers.test_die)
    return "" if faces is None else f"{len(faces) * 100 // fight.numbers.test_die}%"


def offered(fight: Fight, option: Option, id_: str, label: str, key: str = "") -> Choice:
    price = option.price.text(fight.book) if option.price else ""
    odds = chance(fight, option.needs)
    return Choice(id_, label, (option.step,), "", price, odds, key, tested=option.needs is not None, bar=option.bar)
