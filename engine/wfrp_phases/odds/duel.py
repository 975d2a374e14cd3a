"""A whole duel, exactly: who is left standing at the first critical hit, and how long it takes."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from wfrp_phases.combat.notes import Refused
from wfrp_phases.combat.setup import Combatant, Tactic
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.transition import start
from wfrp_phases.odds import openings, tactics
from wfrp_phases.odds.legs import Legs
from wfrp_phases.odds.precedents import Precedents
from wfrp_phases.odds.race import race
from wfrp_phases.odds.wounds import endures
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.mechanics import Switches
from wfrp_phases.rulebook.model import Rulebook

MOST_WOUNDS = 200

Pair = tuple[Tactic, Tactic]


class Result(NamedTuple):
    win: tuple[float, float]
    endless: float
    """The chance that nobody can ever go down."""
    rounds: float | None
    """The round in which it ends, on average. None for a duel that may never end."""


class Duel:
    """Raises `Unreadable` for a number that is missing, and `Refused` for phase dice that the rulings roll again."""

    def __init__(self, book: Rulebook, fighters: tuple[Combatant, ...], rulings: dict[str, bool]) -> None:
        if len(fighters) != 2:
            raise Unreadable(f"A duel needs two combatants, not {len(fighters)}. Any line-up can be an encounter.")
        self._book, self._rulings = book, rulings
        self._fighters = tuple(each._replace(arrived=True) for each in fighters)
        self.fight = start(book, self._fighters, rulings)
        openings.require_numbers(self.fight.fighters)
        if max(each.wounds or 0 for each in self.fight.fighters) > MOST_WOUNDS:
            raise Unreadable(f"An exact duel allows up to {MOST_WOUNDS} Wounds each. Run it as an encounter.")
        first, second = tactics.chosen(self.fight)
        self.tactics: Pair = first, second

    def result(self, pair: Pair | None = None) -> Result:
        return _solved(self.fight, pair or self.tactics)

    def choices(self) -> tuple[list[Tactic], list[Tactic]]:
        first, second = (tactics.open_to(self.fight, fighter) for fighter in self.fight.fighters)
        return first, second

    def rulings_read(self) -> tuple[Result, list[str]]:
        """The result, and the rulings that it consulted. No other can change it."""
        fight, watched = self.fight.copy(), _Watched(self.fight.ruled)
        fight.ruled = cast(Switches, watched)
        result = _solved(fight, self.tactics)
        return result, [each for each in self.fight.ruled.answers() if each.replace("-", "_") in vars(watched)]

    def flipped(self, rulings: list[str]) -> Iterator[tuple[str, Result]]:
        """The result with each of these rulings answered the other way."""
        answers = self.fight.ruled.answers()
        for ruling in rulings:
            try:
                fight = start(self._book, self._fighters, {**self._rulings, ruling: not answers[ruling]})
            except Refused:  # the given dice could not have been rolled under it
                continue
            yield ruling, _solved(fight, self.tactics)


class _Watched:
    def __init__(self, switches: Switches) -> None:
        self._switches = switches

    def __getattr__(self, name: str) -> object:
        return vars(self).setdefault(name, getattr(self._switches, name))


def _solved(fight: Fight, pair: Pair) -> Result:
    precedents, (first, second) = Precedents(fight, pair), fight.fighters
    alike: dict[object, tuple[float, Legs]] = {}
    for chance, opening in openings.ladders(fight, *openings.both_rolls(fight)):
        legs = Legs(precedents, opening)
        so_far, _ = alike.get(shape := legs.shape(), (0, None))
        alike[shape] = so_far + chance, legs
    outcome = race(list(alike.values()), (endures(first), endures(second)))
    first_wins, second_wins, endless = (min(chance, 1.0) for chance in (*outcome.falls[::-1], outcome.endless))
    return Result((first_wins, second_wins), endless, None if endless else 1 + outcome.new_rounds)
