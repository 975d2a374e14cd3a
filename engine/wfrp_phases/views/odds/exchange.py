"""The answer about one exchange."""

from wfrp_phases.combat.notes import Refused
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.steps import Roll
from wfrp_phases.odds.exchange import Exchange, Line
from wfrp_phases.odds.first import Order
from wfrp_phases.odds.fortune import purchases
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import slug
from wfrp_phases.views.odds import charts, words
from wfrp_phases.views.typed import typed_die


def attack_roll(exchange: Exchange, typed: str) -> Roll | None:
    if slug(typed) == "pass":
        return "pass" if exchange.hitting else None
    return typed_die(typed, exchange.fight.numbers.test_die)


def vetted(lines: list[Line]) -> list[Line]:
    """Where even an unanswered blow cannot be worked out, there is nothing to compare."""
    if lines[0].bar:
        raise Refused(lines[0].bar)
    return lines


def answered(
    book: Rulebook, pair: tuple[Combatant, ...], rulings: dict[str, bool], typed_roll: str, modifier: int
) -> dict[str, object]:
    """What the template needs."""
    exchange, order = Exchange(book, pair, rulings, modifier), Order(book, pair, rulings)
    roll = attack_roll(exchange, typed_roll)
    lines, names = vetted(exchange.lines(roll)), [each.name for each in pair]
    return {
        "names": names,
        "sentence": words.exchange_sentence(names[0], names[1], lines),
        "roll": roll,
        "hitting": exchange.hitting,
        "lines": lines,
        "spreads": charts.spreads([(line.tactic, line.defender) for line in lines if line.defender]),
        "by_roll": charts.by_roll(exchange),
        "feints": feints(exchange, lines if roll is None else exchange.lines()),
        "first": [(order.first(who), order.all_first(who)) for who in (0, 1)],
        "purchases": purchases(exchange, order),
    }


def feints(exchange: Exchange, attacked: list[Line]) -> list[tuple[Line, Line]]:
    """Each defence that is open, against an attack and against a feint."""
    if exchange.step.do == "shoot":
        return []
    return [(line, exchange.feinted(line.tactic)) for line in attacked if not line.bar]
