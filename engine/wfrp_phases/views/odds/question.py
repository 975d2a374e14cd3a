"""What the page is asking: the kind of question, who is in it, and its settings."""

import re
from typing import TYPE_CHECKING, NamedTuple

from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.transition import start
from wfrp_phases.formats.profile_checks import MOST_NUMBER, Roster
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.views.odds import samples, saved
from wfrp_phases.views.odds.sheet import KEYS, Fields, Sheet, fields_of, read_sheet
from wfrp_phases.views.odds.words import TARGETING
from wfrp_phases.views.tool import Ask
from wfrp_phases.views.typed import typed_number

if TYPE_CHECKING:
    from wfrp_phases.views.odds.moment import Moment

MOST_SHEETS = 40
KINDS = {"exchange": "One exchange", "duel": "A duel", "encounter": "An encounter"}
CHOICES = {"ask": tuple(KINDS), "targeting": tuple(TARGETING), "fights": ("10000", "1000", "100000")}
"""The first of each is its default."""
SETTINGS = {
    **{key: choices[0] for key, choices in CHOICES.items()},
    **{"one": "1", "two": "2", "roll": "", "modifier": "", "seed": "1", "arrivals": ""},
}

_FIELD = re.compile(r"([a-z]+)([1-9]\d{0,2})")


class Question(NamedTuple):
    ask: Ask
    settings: dict[str, str]
    sheets: list[Sheet]
    moment: "Moment | None"
    """A fight from the tracker, which then stands in for the sheets."""
    notice: str = ""

    @property
    def kind(self) -> str:
        return self.settings["ask"]

    @property
    def names(self) -> list[str]:
        return [each.fighter.name for each in self.moment.members] if self.moment else [s.name for s in self.sheets]

    @property
    def rulings(self) -> dict[str, bool]:
        return self.moment.fight.ruled.answers() if self.moment else self.ask.rulings

    @property
    def chosen(self) -> tuple[int, int]:
        """The places of the two in an exchange or a duel."""
        places = [str(at + 1) for at in range(max(len(self.names), 2))]
        one = next(each for each in (self.settings["one"], *places) if each in places)
        two = next(each for each in (self.settings["two"], *places) if each in places and each != one)
        return int(one) - 1, int(two) - 1

    def pair(self) -> tuple[Combatant, ...]:
        if len(self.names) < 2:
            raise Unreadable("This needs two combatants who are still standing.")
        everyone = self.moment.combatants() if self.moment else None
        one, two = (everyone[at] if everyone else _sound(self.sheets[at]) for at in self.chosen)
        return one, two._replace(name=f"{two.name} 2") if two.name == one.name else two

    def fight(self) -> Fight:
        if self.moment:
            return self.moment.fight
        from wfrp_phases.formats.groups import numbered

        roster, everyone = Roster(self.ask.book), list[Combatant]()
        for sheet in self.sheets:
            group = f"{sheet.name} x{sheet.size}" if sheet.size > 1 else sheet.name
            for name in numbered(group, (each.name for each in everyone)):
                everyone.append(roster.add(_sound(sheet)._replace(name=name, side=_side(sheet)), ()))
        return start(self.ask.book, everyone, self.rulings)

    def modifier(self) -> int:
        return typed_number(self.settings["modifier"], "The modifier", -MOST_NUMBER, MOST_NUMBER) or 0

    def seed(self) -> int:
        return typed_number(self.settings["seed"], "The seed", 0, 999_999_999) or 0

    def query(self) -> dict[str, str]:
        query = {key: value for key, value in self.settings.items() if value != SETTINGS[key]}
        if self.moment:
            return query | {"ask": self.kind} | self.moment.query
        if [_filled(sheet.fields) for sheet in self.sheets] == [samples.RAIDER, samples.FENCER]:
            return query
        for sheet in self.sheets:
            query |= {f"{key}{sheet.number}": value for key, value in _filled(sheet.fields).items()}
            query.setdefault(f"name{sheet.number}", "")
        return query


def read_question(ask: Ask) -> Question:
    link, (press, _, detail) = ask.data.get("fight"), ask.press.partition(":")
    defaults = SETTINGS | ({"ask": "encounter"} if link else {})
    settings = {key: ask.fields.get(key, value) for key, value in defaults.items()}
    settings |= {key: defaults[key] for key, choices in CHOICES.items() if settings[key] not in choices}
    question, typed = Question(ask, settings, [], None), _typed_sheets(ask.fields)
    if link:
        from wfrp_phases.views.odds.moment import read_moment

        try:
            question = question._replace(moment=read_moment(ask.book, link, ask.rulings, ask.fields))
        except Unreadable as fault:
            question, typed = question._replace(notice=f"{fault.cause} Here is a sample line-up in its place."), []
    if question.moment and press == "detach":
        typed = [fields_of(ask.book, each) for each in question.moment.combatants()]
        question = question._replace(moment=None)
    if not question.moment:
        question = _with_sheets(question, typed, detail if press == "remove" else "", press == "add")
    if press == "swap":
        settings["two"], settings["one"] = (str(at + 1) for at in question.chosen)
    return question


def _with_sheets(question: Question, typed: list[Fields], removed: str, added: bool) -> Question:
    book, notice = question.ask.book, question.notice
    stock = saved.shelves(book, question.ask.data.get("parties"))
    typed = [each for at, each in enumerate(typed, 1) if str(at) != removed]
    typed += [samples.RAIDER, samples.FENCER][len(typed) :]
    if added:
        typed.append({"side": typed[-1].get("side", "")})
    try:
        for at, each in enumerate(typed):
            for combatant in saved.picked(book, stock, each.get("pick", ""))[:1]:
                typed[at] = fields_of(book, combatant) | {key: each.get(key, "") for key in ("side", "count")}
        typed += [fields_of(book, each) for each in saved.picked(book, stock, question.ask.fields.get("join", ""))]
    except Unreadable as fault:
        notice = f"That saved combatant cannot be used. {fault.cause}"
    if len(typed) > MOST_SHEETS:
        notice = (
            f"A line-up may have {MOST_SHEETS} different entries, so the rest are left out. Use “How many” for groups."
        )
    sheets = [read_sheet(book, at, each) for at, each in enumerate(typed[:MOST_SHEETS], 1)]
    return question._replace(sheets=sheets, notice=notice)


def _typed_sheets(fields: Fields) -> list[Fields]:
    found: dict[int, Fields] = {}
    for name, value in fields.items():
        if (field := _FIELD.fullmatch(name)) and field[1] in (*KEYS, "pick"):
            found.setdefault(int(field[2]), {})[field[1]] = value
    return [found[number] for number in sorted(found)]


def _filled(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if value}


def _side(sheet: Sheet) -> str:
    """A group with no side named is a side of its own."""
    return _sound(sheet).side or sheet.name


def _sound(sheet: Sheet) -> Combatant:
    if sheet.combatant is None:
        raise Unreadable(f"{sheet.name}: {next(iter(sheet.faults.values()))}")
    return sheet.combatant
