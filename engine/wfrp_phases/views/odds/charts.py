"""Figures laid out for the charts in templates/odds/charts.html."""

from collections.abc import Sequence
from typing import NamedTuple

from wfrp_phases.odds.exchange import Exchange, Toll

COLUMNS = 16
"""Of a spread of Wounds. The last one holds everything from there up."""


class Spreads(NamedTuple):
    labels: list[str]
    critical: list[bool]
    """Whether each column costs more Wounds than the victim has."""
    rows: list[tuple[str, list[float]]]
    tallest: float


class Curves(NamedTuple):
    faces: list[int]
    chances: dict[str, list[float]]
    """For each defence that is allowed, its chance against each face."""


def spreads(tolls: Sequence[tuple[str, Toll]]) -> Spreads:
    """Losing nothing is left out: it would dwarf the rest."""
    least = min(next((lost for lost, chance in enumerate(toll.wounds) if lost and chance), 1) for _, toll in tolls)
    least = 1 if least < COLUMNS // 2 else least
    last, wounds = least + COLUMNS - 1, tolls[0][1].endures
    rows = [(name, [*(toll.wounds + [0.0] * last)[least:last], sum(toll.wounds[last:], 0.0)]) for name, toll in tolls]
    return Spreads(
        [*map(str, range(least, last)), f"{last}+"],
        [wounds is not None and lost > wounds for lost in range(least, last + 1)],
        rows,
        max(max(row) for _, row in rows) or 1,
    )


def by_roll(exchange: Exchange) -> Curves | None:
    """Parry against riposte, for a defender who may riposte."""
    if exchange.defender.kit.profile.ws is None or not (riposte := exchange.stops("riposte")):
        return None
    stops = {"parry": exchange.stops("parry"), "riposte": riposte}
    return Curves(list(riposte), {tactic: list(each.values()) for tactic, each in stops.items() if each})
