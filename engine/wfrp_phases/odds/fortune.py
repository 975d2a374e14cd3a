"""What a fortune point buys each fighter in an exchange."""

from typing import NamedTuple

from wfrp_phases.combat import options
from wfrp_phases.combat.notes import Note
from wfrp_phases.combat.rolls import Needs
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.combat.steps import Step
from wfrp_phases.odds.exchange import Exchange
from wfrp_phases.odds.first import Order


class Purchase(NamedTuple):
    who: str
    rule: str
    """The use of fortune."""
    aim: str
    """What it improves: `first`, or the step whose test it is."""
    without: float
    bought: float
    bar: Note | None = None


def purchases(exchange: Exchange, order: Order) -> list[Purchase]:
    fight = exchange.struck.copy()
    attacker, defender = fight.fighters
    attacker.fortune = defender.fortune = 1

    def chance(who: Fighter, needs: Needs | None) -> float:
        return len(exchange.passing(needs, who)) / fight.numbers.test_die

    def boost(who: Fighter) -> Purchase:
        return Purchase(
            who.name, "fortune-boost", "first", order.first(who.number), order.first_with_fortune(who.number)
        )

    def reroll(who: Fighter, do: str, once: float) -> Purchase:
        return Purchase(who.name, "fortune-reroll", do, once, once + (1 - once) * once)

    do = exchange.step.do
    again = options.action_option(fight, attacker, exchange.step._replace(pay="fortune"))
    extra = 0.0 if again.bar else chance(attacker, again.needs)
    found = [boost(attacker), reroll(attacker, do, chance(attacker, fight.tested))]
    found += [Purchase(attacker.name, "fortune-action", do, 0.0, extra, again.bar), boost(defender)]
    for rule, pay in (("fortune-reroll", None), ("fortune-defence", "fortune")):
        for do, needs in _defences(fight, Step("", defender.name, pay=pay)):  # type: ignore[arg-type]
            once = chance(defender, needs)
            found.append(Purchase(defender.name, rule, do, 0.0, once) if pay else reroll(defender, do, once))
    return found


def _defences(fight: Fight, step: Step) -> list[tuple[str, Needs]]:
    offered = {
        do: options.defence_option(fight, fight.named(step.who), step._replace(do=do)) for do in ("parry", "dodge")
    }
    return [(do, option.needs) for do, option in offered.items() if option.needs and option.needs.base is not None]
