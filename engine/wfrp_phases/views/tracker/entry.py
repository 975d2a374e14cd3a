"""Dice as they are typed at the table."""

import re

from wfrp_phases.formats.profile_checks import checked_phase_dice
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import read


def faces(text: str) -> list[str]:
    return re.findall(r"[^\s,;/]+", text)


def phase_dice(book: Rulebook, text: str, name: str, actions: int | None) -> tuple[int, ...]:
    """A phone's number pad has no space bar, so dice of up to ten faces may be run together: `92` is 9 and 2."""
    typed = re.findall(r"10|\d", text) if text.isdecimal() and book.numbers.phase_die <= 10 else faces(text)
    try:
        return checked_phase_dice(book, read(tuple[int, ...], typed, ("dice",)), actions, ())
    except Unreadable as fault:
        raise Unreadable(f"{name}: {fault.cause}") from None
