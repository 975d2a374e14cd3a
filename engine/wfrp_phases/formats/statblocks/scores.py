"""Printed characteristics as numbers."""

import re

from wfrp_phases.formats.statblocks.labels import DASH, MAIN, refuse_other_editions
from wfrp_phases.formats.statblocks.pieces import Row
from wfrp_phases.rulebook.errors import Unreadable, quoted

FIELDS = {key: key.lower() for key in ("WS", "BS", "S", "T", "Ag", "WP", "A", "W", "M", "Mag")} | {"FP": "fortune"}
"""The characteristics that a fight uses, and their keys in a fight file."""
MOST = dict.fromkeys(MAIN, 200) | {"W": 999, "IP": 999}
MOST_OTHERWISE = 30
"""Bounds far above any creature's, which catch a page number or two values run together."""

_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0+)? ?%?\**( ?\(.*\))?")


def career_scheme(line: int) -> Unreadable:
    return Unreadable(
        "This is a career's advance scheme, which lists what may be gained, such as +10%. "
        "Paste a character's or creature's own profile.",
        line=line,
    )


def refuse_advances(row: Row) -> None:
    printed = [value for value in row.scores.values() if value.strip(DASH)]
    if any(value[0] == "+" for value in printed) and all(value[0] in "+0" for value in printed):
        raise career_scheme(row.line)


def _number(printed: str) -> int | None:
    found = _NUMBER.fullmatch(printed)
    return int(found[1]) if found else None


def clashes(scores: dict[str, str]) -> list[str]:
    """Each printed bonus that is not the tens digit of its characteristic."""
    found = []
    for key in ("S", "T"):
        score, bonus = _number(scores.get(key, "")), _number(scores.get(f"{key}B", ""))
        if score is not None and bonus is not None and score // 10 != bonus:
            found.append(f"{key}B is printed as {bonus}, but {key} {score} gives {score // 10}")
    return found


def numbers_of(rows: list[Row], notes: list[str]) -> dict[str, int]:
    """The numbers that a fight uses, by abbreviation."""
    scores: dict[str, str] = {}
    numbers = {}
    for row in rows:
        scores |= row.scores
        for key, printed in row.scores.items():
            if (number := _checked(key, printed, row.line)) is not None:
                numbers[key] = number
                if "(" in printed and key in FIELDS:
                    notes.append(f"{key} is printed as {printed}: {number} was used.")
    refuse_other_editions(scores, rows[0].line)
    if "Ag" not in numbers:
        raise Unreadable("This profile has no Agility, which the phases depend on.", line=rows[0].line)
    faults = clashes(scores)
    # Books do misprint one bonus, so it takes a second sign of trouble to refuse.
    if len(faults) > (0 if "" in scores.values() or any(row.mended for row in rows) else 1):
        raise Unreadable(
            f"{'; '.join(faults)}. The values may be out of order, or belong to two creatures. Correct them.",
            line=rows[-1].line,
        )
    notes += [f"{fault}, which was used." for fault in faults]
    if "Fortune" in numbers:
        numbers["FP"] = numbers["Fortune"]
    if missing := [key for key in FIELDS if key not in numbers and key not in ("Mag", "FP")]:
        notes.append(f"No number is given for {', '.join(missing)}.")
    if numbers.get("A") == 0:
        del numbers["A"]
        notes.append("A is printed as 0 and was left out, since everyone in a fight may attack.")
    return {key: numbers[key] for key in FIELDS if key in numbers}


def _checked(key: str, printed: str, line: int) -> int | None:
    if key in ("I", "Dex", "Ld", "Cl") or printed.strip(DASH).casefold() in ("", "n/a", "na"):
        return None
    number, most = _number(printed), MOST.get(key, MOST_OTHERWISE)
    if number is None or number > most:
        raise Unreadable(f"{key} needs a whole number from 0 to {most}, not {quoted(printed)}.", line=line)
    return number
