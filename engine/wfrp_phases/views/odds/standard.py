"""The standard charts. Each gives the sheets that it was worked out from, and what its template needs."""

from collections.abc import Callable

from wfrp_phases.combat.setup import Combatant
from wfrp_phases.odds.exchange import Exchange
from wfrp_phases.odds.first import Order
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.odds import charts
from wfrp_phases.views.odds.exchange import feints
from wfrp_phases.views.odds.samples import FENCER, RAIDER
from wfrp_phases.views.odds.sheet import Fields, read_sheet

Chart = tuple[tuple[Fields, Fields], dict[str, object]]

SAMPLE = RAIDER, FENCER
AGILITIES = (25, 35, 45, 55, 65)
RIVAL = 35


def _pair(book: Rulebook, *sheets: Fields) -> tuple[Combatant, ...]:
    found = [read_sheet(book, at, fields) for at, fields in enumerate(sheets, 1)]
    if faults := [fault for sheet in found for fault in sheet.faults.values()]:
        raise Unreadable(f"The sample fighters of the odds do not fit these rules. {faults[0]}")
    return tuple(sheet.combatant for sheet in found if sheet.combatant)


def _sample(figures: Callable[[Exchange], object]) -> Callable[[Rulebook], Chart]:
    def chart(book: Rulebook) -> Chart:
        pair = _pair(book, *SAMPLE)
        return SAMPLE, {"pair": pair, "figures": figures(Exchange(book, pair, {}))}

    return chart


def _order(book: Rulebook) -> Chart:
    rival = RAIDER | {"ag": str(RIVAL)}
    orders = {ag: Order(book, _pair(book, rival, FENCER | {"ag": str(ag)}), {}) for ag in AGILITIES}
    figures = [(ag, order.first(1), order.all_first(1), order.first_with_fortune(1)) for ag, order in orders.items()]
    return (rival, FENCER), {"rival": RIVAL, "figures": figures}


def _damage(book: Rulebook) -> Chart:
    pairs = {
        each: _pair(book, RAIDER | {"weapon": each, "off": ""}, FENCER) for each in ("hand-weapon", "great-weapon")
    }
    lines = {book.rules[each].title: Exchange(book, pair, {}).line("none", "pass") for each, pair in pairs.items()}
    tolls, pair = {title: line.defender for title, line in lines.items() if line.defender}, pairs["hand-weapon"]
    return SAMPLE, {"pair": pair, "tolls": tolls, "figures": charts.spreads([*tolls.items()])}


CHARTS: dict[str, Callable[[Rulebook], Chart]] = {
    "defences": _sample(lambda exchange: exchange.lines("pass")),
    "riposte": _sample(charts.by_roll),
    "feint": _sample(lambda exchange: feints(exchange, exchange.lines())),
    "first": _order,
    "fortune": _order,
    "damage": _damage,
}
