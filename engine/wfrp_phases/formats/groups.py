"""A whole group typed as one name: `Goblin x4`."""

import re
from collections.abc import Iterable
from itertools import count, islice

from wfrp_phases.formats.profile_checks import MOST_COMBATANTS
from wfrp_phases.rulebook.errors import Unreadable

_AFTER = re.compile(r"(?: [x×*]|[×*]) ?(\d{1,9})$", re.IGNORECASE)
_BEFORE = re.compile(r"^(\d{1,9}) ?(?:x |[×*] ?)", re.IGNORECASE)


def numbered(typed: str, taken: Iterable[str] = ()) -> list[str]:
    """The names that `typed` stands for, numbered so that none is `taken`."""
    name = " ".join(typed.split())
    times = _AFTER.search(name) or _BEFORE.search(name)
    size = int(times[1]) if times else 1
    if times:
        name = (name[: times.start()] + name[times.end() :]).strip()
    if not name:
        raise Unreadable("Give a name.")
    if not 1 <= size <= MOST_COMBATANTS:
        raise Unreadable(f"A group may have from 1 to {MOST_COMBATANTS} members.")
    used = {each.casefold() for each in taken}
    if size == 1 and name.casefold() not in used:
        return [name]
    names = (f"{name} {number}" for number in count(2 if name.casefold() in used else 1))
    return list(islice((each for each in names if each.casefold() not in used), size))
