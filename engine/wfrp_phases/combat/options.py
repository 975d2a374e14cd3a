"""What is legal now: each option with its price and its test, or the reason against it."""

from typing import NamedTuple

from wfrp_phases.combat import actions, attacks, defences, ladder, phases, prices, turns
from wfrp_phases.combat.notes import Note, Refused, note
from wfrp_phases.combat.rolls import Needs
from wfrp_phases.combat.state import SWIFT, Fight, Fighter
from wfrp_phases.combat.steps import Pay, Step


class Option(NamedTuple):
    step: Step
    """Ready to apply. Add the dice, or leave them out to record no result."""
    bar: Note | None = None
    """Why the rules refuse it. None where they allow it."""
    price: Note | None = None
    needs: Needs | None = None
    """The test that it rolls, if it rolls one now."""


def action_options(fight: Fight, fighter: Fighter, target: str = "", pay: Pay | None = None) -> list[Option]:
    """Every action in the rules, then holding and passing, for one fighter in the current phase."""
    found = [action_option(fight, fighter, Step(do, fighter.name, target=target, pay=pay)) for do in fight.book.actions]
    if pay:
        return found
    nth = turns.choose(fight, fighter)
    if isinstance(nth, Note):
        return [*found, Option(Step("hold", fighter.name), nth), Option(Step("pass", fighter.name), nth)]
    holding = Option(Step("hold", fighter.name), turns.hold_bar(fight, fighter, nth))
    return [*found, holding, Option(Step("pass", fighter.name))]


def action_option(fight: Fight, fighter: Fighter, step: Step) -> Option:
    mechanic = fight.book.actions[step.do].mechanic
    if mechanic not in (*turns.ATTACKS, "manoeuvre"):
        step = step._replace(target="")
    if actions.is_free(fight, fighter, step.do):
        return Option(step, price=note("two-actions.free"))
    nth = turns.choose(fight, fighter, step.pay)
    if isinstance(nth, Note):
        return Option(step, nth)
    if bar := turns.bar(fight, fighter, nth, step.do):
        return Option(step, bar)
    done, count, length = turns.progress(fight, fighter, nth, step.do, step.actions)
    price = _turn_price(fighter, nth)
    if count > 1:
        price = note("full-action-ends-on-second.price-both")
    elif length > 1:
        price = note("full-action-ends-on-second.price", nth=done + 1, length=length)
    if done + count < length:
        return Option(step, None, price)
    needs = None
    if mechanic in turns.ATTACKS:
        needs = attacks.attack_needs(fight, fighter, fight.named(step.target) if step.target else None, step)
    elif mechanic == "channel":
        needs = actions.channel_needs(fighter, step.modifier)
    elif mechanic == "manoeuvre":
        needs = actions.manoeuvre_needs(fighter, step.modifier)
    return Option(step, None, price, needs)


def defence_option(fight: Fight, fighter: Fighter, step: Step) -> Option:
    """A parry, riposte or dodge against the latest blow. Nothing in it depends on a hidden card."""
    bar = defences.no_blow(fight, fighter, step.do) or defences.bar(fight, fighter, step.do)
    price = bar or defences.price(fight, fighter, step.do, step.pay)
    if isinstance(price, Note):
        return Option(step, price)
    if step.to and (bar := defences.move_bar(fight, fighter, step.to, step.move or fight.numbers.dodge_least_yards)):
        return Option(step, bar)
    needs = defences.needs(fight, fighter, step.do, price, step.modifier)
    return Option(step, None, prices.quoted(fight, fighter, price), needs)


def defence_options(fight: Fight, fighter: Fighter) -> list[Option]:
    """Each defence by each means that the fighter might pay with, then taking the blow."""
    who = fighter.name
    extras: list[Pay] = ["fortune"] if fighter.fortune else []
    means: list[Pay] = ["off-hand", "action", *extras] if fighter.kit.off_hand else ["action", *extras]
    steps = [Step(do, who, pay=pay) for do in ("parry", "riposte") for pay in means]
    steps += [Step("dodge", who, pay=pay) for pay in ("action", *extras)]
    found = [defence_option(fight, fighter, step) for step in steps]
    return [*found, Option(Step("take", who), defences.no_blow(fight, fighter, "take") or ladder.owed_response(fight))]


def counter_option(fight: Fight, fighter: Fighter, pay: Pay | None = None) -> Option:
    """The counter. Before the dodge, it is as it will stand once that succeeds, a hidden attack taken as real."""
    step = Step("counter", fighter.name)
    if not (fight.flank and fight.flank.who == fighter.number):
        dodge = Step("dodge", fighter.name, roll="pass", to="flank", pay=pay)
        if bar := defence_option(fight, fighter, dodge).bar:
            return Option(step, bar)
        fight = fight.copy()
        fighter = fight.fighters[fighter.number]
        if fight.blow and fight.blow.hidden:
            fight.blow = fight.blow._replace(feint=False)
        defences.dodge(fight, dodge)
        if fight.flank is None:
            return Option(step, note("counter.no-flank", who=fighter.name))
    price = attacks.counter_price(fight, fighter)
    if isinstance(price, Note):
        return Option(step, price)
    return Option(step, None, prices.quoted(fight, fighter, price), attacks.counter_needs(fight))


def boost_options(fight: Fight, fighter: Fighter, roll: int | None = None) -> list[Option]:
    """A fortune boost for each rolled action, from the highest down."""
    return [
        Option(
            Step("fortune", fighter.name, roll=roll, action=fighter.phases[nth]), phases.boost_bar(fight, fighter, nth)
        )
        for nth in fighter.by_phase()
    ]


def declare(fight: Fight, step: Step) -> None:
    """Commits the victim of a hidden attack to a whole response, and then turns the card."""
    fighter, response = fight.named(step.who), step.response or "none"
    if nothing := defences.no_blow(fight, fighter, response):
        raise Refused(nothing)
    if not (fight.blow and fight.blow.hidden):
        raise Refused(note("feint-card.no-card"))
    if response == "counter":
        fight.forbid(counter_option(fight, fighter, step.pay).bar)
    elif response != "none":
        fight.forbid(defence_option(fight, fighter, Step(response, fighter.name, pay=step.pay)).bar)
    saying = "when-the-card-turns.no-response" if response == "none" else "when-the-card-turns.declared"
    fight.tell(saying, who=fighter.name, response=response)
    fight.blow = defences.reveal(fight)._replace(victim=fighter.number, declared=response)


def _turn_price(fighter: Fighter, nth: int) -> Note:
    if nth == SWIFT:
        return note("swift-comes-last.price")
    if nth == turns.BOUGHT:
        return note("fortune-action.price")
    if fighter.marks[nth] == "held":
        return note("actions-can-be-held.price")
    return note("two-actions.price", phase=fighter.phases[nth])
