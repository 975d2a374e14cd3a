"""Which parts of the state bear on what happens next, so that the odds can tell when two moments will play alike.

A new field of `Fighter` that changes what is allowed belongs in `BEARING`.
"""

from functools import cache
from operator import attrgetter
from typing import NamedTuple

from wfrp_phases.combat.state import Debt, Fight, Fighter
from wfrp_phases.combat.steps import Mark

BEARING = (
    *("pursuit", "swift_gone", "off_hand_used", "attacks", "readies"),
    *("loading", "jammed", "tired", "begun", "prepared", "conditions", "unable"),
)
_bearing = attrgetter(*BEARING)


@cache
def left(marks: tuple[Mark, ...]) -> str:
    """What is left of a round's actions. How the rest were spent, and which of them are held, no longer matters."""
    return f"{[mark == 'ready' for mark in marks]} {marks.count('held')} {'lost' in marks}"


def outlook(fight: Fight) -> tuple[object, ...]:
    """Between exchanges, all that decides how play can go on, but for Wounds, fortune and the ladder itself."""
    return fight.phase, *[
        (
            left(fighter.marks),
            fighter.lock if fighter.lock <= fight.phase else 0,
            fighter.debt and fighter.debt._replace(use=""),
            fighter.engaged,
            _bearing(fighter),
        )
        for fighter in fight.fighters
    ]


def footing(fight: Fight, fighter: Fighter) -> tuple[object, ...]:
    """All that one exchange reads of a fighter, beyond his kit and the order of his phases."""
    return left(fighter.marks), fighter.debt is None, fight.locked(fighter), _bearing(fighter)


class Change(NamedTuple):
    """What an exchange did to a fighter, in a form that suits anyone on the same footing, whatever their phases."""

    fields: dict[str, object]
    lock_nth: int | None
    debt: Debt | None

    @classmethod
    def between(cls, before: Fighter, after: Fighter) -> "Change":
        changed = (field for field in ("marks", *BEARING) if getattr(before, field) != getattr(after, field))
        return cls(
            {field: getattr(after, field) for field in changed},
            None if after.lock == before.lock else after.lock_nth,
            None if before.debt else after.debt,
        )

    def befall(self, fighter: Fighter) -> None:
        fields, lock_nth, debt = self
        fighter.__dict__.update(fields)
        if lock_nth is not None:
            fighter.lock, fighter.lock_nth = fighter.phases[lock_nth], lock_nth
        if debt:
            fighter.debt = debt._replace(phase=fighter.standing[debt.nth])
