"""Numbers and dice as people type them into a form. A blank is None; anything else that is wrong is `Unreadable`."""

from wfrp_phases.formats.profile_checks import face
from wfrp_phases.rulebook.errors import Unreadable, quoted
from wfrp_phases.rulebook.records import read


def typed_number(text: str, label: str, least: int, most: int) -> int | None:
    number = _whole(text)
    if text.strip() and (number is None or not least <= number <= most):
        raise Unreadable(f"{label} must be a whole number from {least} to {most}, not {quoted(text.strip())}.")
    return number


def typed_die(text: str, die: int) -> int | None:
    number = _whole(text)
    if text.strip() and number is None:
        raise Unreadable(f"A d{die} cannot roll {quoted(text.strip())}.")
    return None if number is None else face(number, die, ())


def _whole(text: str) -> int | None:
    try:
        return read(int, text)
    except Unreadable:
        return None
