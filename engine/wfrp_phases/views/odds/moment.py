"""A fight from the tracker, as it stands. The reader may set sides and tactics, and supply numbers that it lacks."""

from functools import lru_cache
from typing import NamedTuple

from wfrp_phases.combat.actions import refit
from wfrp_phases.combat.setup import Combatant, Tactics
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.formats.fight_file import read_fight
from wfrp_phases.formats.links import unpacked
from wfrp_phases.formats.profile_checks import MOST_NUMBER, Roster
from wfrp_phases.formats.replay import outcome
from wfrp_phases.odds.openings import NUMBERS, unknown_numbers
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import read
from wfrp_phases.views.typed import typed_number


class Member(NamedTuple):
    fighter: Fighter
    fields: dict[str, str]
    """The side, the tactic and each number that the fight lacks, as they were typed."""
    faults: dict[str, str]


class Moment(NamedTuple):
    title: str
    fight: Fight
    members: list[Member]
    """Those who are up, or have yet to arrive."""
    query: dict[str, str]
    begun: bool

    def combatants(self) -> list[Combatant]:
        """Each afresh, but with the Wounds that he has left."""
        return [
            each.fighter.kit.profile._replace(w=each.fighter.wounds, dice=(), conditions=(), arrived=True)
            for each in self.members
        ]


class _Rules(NamedTuple):
    """A rulebook as a cache's key."""

    book: Rulebook

    def __hash__(self) -> int:
        return hash(self.book.fingerprint)


@lru_cache(maxsize=1)
def _replayed(rules: _Rules, link: str, table: tuple[tuple[str, bool], ...]) -> tuple[str, Fight, bool]:
    book = rules.book
    file = read_fight(unpacked(link), "The fight in this link", book)
    last = outcome(book, file._replace(rulings={**dict(table), **file.rulings}))
    if last.refusal and last.stops:
        raise Unreadable(f"These rules refuse step {last.number} of the linked fight: {last.refusal.text(book)}")
    return file.title, last.fight, bool(file.steps or file.state)


def read_moment(book: Rulebook, link: str, table: dict[str, bool], fields: dict[str, str]) -> Moment:
    title, fight, begun = _replayed(_Rules(book), link, tuple(table.items()))
    moment, roster = Moment(title, fight.copy(), [], {}, begun), Roster(book)
    for fighter in moment.fight.fighters:
        if fighter.presence == "gone" or fighter.out:
            continue
        profile, number = fighter.kit.profile, fighter.number + 1
        own = {"side": profile.side, "tactic": profile.tactics.defence, **dict.fromkeys(unknown_numbers(fighter), "")}
        typed = {key: fields.get(f"{key}{number}", value) for key, value in own.items()}
        moment.query.update({f"{key}{number}": value for key, value in typed.items() if value != own[key]})
        changes: dict[str, object] = {"side": roster.side(" ".join(typed["side"].split()))}
        changes["tactics"], faults = read(Tactics, {"defence": typed["tactic"]}), {}
        for key in typed.keys() & NUMBERS.keys():
            try:
                changes[key] = given = typed_number(typed[key], NUMBERS[key], 0, MOST_NUMBER)
                fighter.wounds = given if key == "w" else fighter.wounds
            except Unreadable as fault:
                faults[key] = fault.cause
        refit(moment.fight, fighter, changes)
        moment.members.append(Member(fighter, typed, faults))
    return moment
