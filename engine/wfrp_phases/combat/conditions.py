"""Conditions, stances, engagement and going down."""

from wfrp_phases.combat.notes import Note, note, noun
from wfrp_phases.combat.state import Fight, Fighter


def unfit(fighter: Fighter) -> Note | None:
    """Why a fighter can neither act nor defend."""
    if fighter.presence != "here":
        return note("new-phases.absent", who=fighter.name)
    if fighter.out:
        return note("lost-actions.out", who=fighter.name)
    if fighter.unable:
        return note("lost-actions.unable", who=fighter.name, rule=fighter.unable)
    return None


def begin(fight: Fight, fighter: Fighter, condition: str, rounds: int | None = None) -> None:
    others = tuple(each for each in fighter.conditions if each[0] != condition)
    fighter.conditions = (*others, (condition, rounds))
    fighter.unable = fight.suffers(fighter, "no_actions")
    fight.tell("lost-actions.condition", who=fighter.name, rule=condition, state=noun(fight.book, condition))
    if fighter.unable:
        lose_actions(fighter, "held")
        _lose_openings(fight, fighter)


def end(fight: Fight, fighter: Fighter, condition: str) -> None:
    fighter.conditions = tuple(each for each in fighter.conditions if each[0] != condition)
    fighter.unable = fight.suffers(fighter, "no_actions")
    fight.tell("lost-actions.condition-ends", who=fighter.name, rule=condition, state=noun(fight.book, condition))


def end_stances(fight: Fight, fighter: Fighter) -> None:
    for condition, _ in fighter.conditions:
        if fight.book.conditions[condition].until == "next-action":
            end(fight, fighter, condition)


def count_down(fight: Fight, fighter: Fighter, rounds: int) -> None:
    """Lets `rounds` ends of a round go by."""
    fighter.conditions = tuple((each, left and max(left - rounds, 0)) for each, left in fighter.conditions)
    for condition, left in fighter.conditions:
        if left == 0 or (left is None and fight.book.conditions[condition].until == "end-of-round"):
            end(fight, fighter, condition)


def lose_actions(fighter: Fighter, *marks: str) -> None:
    fighter.marks = tuple("lost" if mark in marks else mark for mark in fighter.marks)
    fighter.begun, fighter.prepared = None, ""


def engage(one: Fighter, other: Fighter) -> None:
    if other.number not in one.engaged:
        one.engaged |= {other.number}
        other.engaged |= {one.number}


def disengage(fight: Fight, fighter: Fighter) -> None:
    for number in fighter.engaged:
        fight.fighters[number].engaged -= {fighter.number}
    fighter.engaged = frozenset()


def drop_out(fight: Fight, fighter: Fighter) -> None:
    """Clears all that hangs on a fighter who has gone down or left."""
    lose_actions(fighter, "ready", "held")
    fighter.debt, fighter.lock = None, 0
    disengage(fight, fighter)
    _lose_openings(fight, fighter)
    number = fighter.number
    if fight.blow and fight.blow.victim == number and fight.blow.stage != "taken":
        fight.blow = None
    if fight.flank and fight.flank.foe == number:
        fight.flank = None
    if fight.leaving and fight.leaving.who == number:
        fight.leaving = None


def _lose_openings(fight: Fight, fighter: Fighter) -> None:
    """A fighter who cannot act makes no counter, no parting blow and no declared response."""
    number = fighter.number
    if fight.blow and fight.blow.victim == number:
        fight.blow = fight.blow._replace(declared="")
    if fight.flank and fight.flank.who == number:
        fight.flank = None
    if fight.leaving:
        fight.leaving = fight.leaving._replace(foes=fight.leaving.foes - {number})
