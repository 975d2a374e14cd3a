"""What a reaction costs: the off-hand, a held action, the next one, next round's, or a fortune point."""

from typing import Literal, NamedTuple

from wfrp_phases.combat import swift
from wfrp_phases.combat.notes import Note, note
from wfrp_phases.combat.rolls import no_fortune, spend_fortune
from wfrp_phases.combat.state import Debt, Fight, Fighter


class Price(NamedTuple):
    means: Literal["off-hand", "held", "next", "borrowed", "fortune", "nothing"]
    nth: int = 0
    locks: bool = False


NOTHING, OFF_HAND, FORTUNE = Price("nothing"), Price("off-hand"), Price("fortune")


def for_parry(fight: Fight, fighter: Fighter, pay: str | None, riposte: bool = False) -> Price | Note:
    """The price of a parry or a riposte, or the reason that it cannot be paid."""
    if pay == "fortune":
        return no_fortune(fighter) or FORTUNE
    if pay == "off-hand" or (pay is None and fighter.kit.off_hand_parries):
        bar = _off_hand_bar(fight, fighter, riposte)
        if bar is None or pay == "off-hand":
            return bar or OFF_HAND
    if fight.locked(fighter):
        return _locked(fighter, "parry-lock")
    if price := from_this_round(fighter, locks=True):
        return price
    if not fight.ruled.parry_borrows_next_round:
        return note("parry-borrows-next-round.off", who=fighter.name)
    return _borrowed(fighter, True, "parry-borrows-next-round")


def for_dodge(fight: Fight, fighter: Fighter, pay: str | None, free: bool) -> Price | Note:
    """A `free` dodge costs no action, but a shared lock still bars it."""
    if pay == "fortune":
        return no_fortune(fighter) or FORTUNE
    if pay == "off-hand":
        return note("off-hand-parry.only-parries")
    locks = fight.ruled.dodge_shares_lock
    if locks and fight.locked(fighter):
        return _locked(fighter, "dodge-shares-lock")
    if free:
        return NOTHING
    if price := from_this_round(fighter, locks):
        return price
    if not fight.ruled.dodge_borrows_next_round:
        return note("dodge-reaction.no-action", who=fighter.name, rule=dodge_rule(fight, "dodge-reaction"))
    return _borrowed(fighter, locks, "dodge-borrows-next-round")


def dodge_rule(fight: Fight, rule: str) -> str:
    """The rule to cite for a dodge: this one of Sibbering's, or Whymme's at a table that plays without them."""
    return "dodge-blow" if without_dodge_and_move(fight) else rule


def without_dodge_and_move(fight: Fight) -> Note | None:
    return None if fight.ruled.use_dodge_and_move else note("use-dodge-and-move.off")


def from_this_round(fighter: Fighter, locks: bool = False) -> Price | None:
    """A held action, which locks nothing, else the next one."""
    if "held" in fighter.marks:
        return Price("held", fighter.marks.index("held"))
    nth = fighter.first("ready")
    return None if nth is None else Price("next", nth, locks)


def settle(fight: Fight, price: Price | Note) -> Price:
    """The price to pay. What the GM allows without the means to pay is free."""
    if isinstance(price, Price):
        return price
    fight.forbid(price)
    return NOTHING


def pay(fight: Fight, fighter: Fighter, price: Price, use: str, pursuit: str) -> None:
    means, nth, locks = price
    if means == "nothing":
        return
    if fight.events is not None:
        fight.events.append(_receipt(fight, fighter, price))
    if means == "off-hand":
        fighter.off_hand_used += 1
        return
    if means == "fortune":
        spend_fortune(fighter)
        return
    if means == "borrowed":
        fighter.debt = Debt(nth, fighter.standing[nth], locks, use, pursuit)
    else:
        fighter.mark(nth, "spent" if means == "held" else "sacrificed", use)
        swift.record(fighter, pursuit)
        if locks:
            fighter.lock, fighter.lock_nth = _lock_phase(fight, fighter, nth), nth
    if locks and fight.events is not None:
        fight.events.append(_locked(fighter, "parry-lock"))
    if fighter.begun:
        fight.tell("full-action-ends-on-second.abandoned", who=fighter.name, rule=fighter.begun.action)
    elif fighter.prepared:
        fight.tell("carrying-over.spoiled", who=fighter.name, what=fight.book.rules[fighter.prepared].title)
    fighter.begun, fighter.prepared = None, ""


def quoted(fight: Fight, fighter: Fighter, price: Price) -> Note:
    """A price as it is shown before the choice."""
    match price:
        case ("off-hand", _, _):
            return note("off-hand-parry.price")
        case ("fortune", _, _):
            return note("fortune-defence.price")
        case ("held", _, _):
            return note("actions-can-be-held.price")
        case ("next", nth, True):
            return note("parry-lock.price", phase=fighter.phases[nth], lock=_lock_phase(fight, fighter, nth))
        case ("next", nth, False):
            return note("dodge-reaction.price", phase=fighter.phases[nth], rule=dodge_rule(fight, "dodge-reaction"))
        case ("borrowed", nth, True):
            return note("parry-borrows-next-round.price", phase=fighter.standing[nth])
        case ("borrowed", nth, False):
            return note("dodge-borrows-next-round.price", phase=fighter.standing[nth])
    return note("two-actions.free")


def _receipt(fight: Fight, fighter: Fighter, price: Price) -> Note:
    who = fighter.name
    match price.means:
        case "off-hand":
            return note("off-hand-parry.paid", who=who)
        case "fortune":
            return note("fortune-defence.paid", who=who)
        case "held":
            return note("actions-can-be-held.paid", who=who)
        case "next":
            rule = "parry-sacrifice" if price.locks else dodge_rule(fight, "dodge-reaction")
            return note("parry-sacrifice.paid", who=who, phase=fighter.phases[price.nth], rule=rule)
    rule = quoted(fight, fighter, price).rule
    return note("parry-borrows-next-round.paid", who=who, phase=fighter.standing[price.nth], rule=rule)


def _lock_phase(fight: Fight, fighter: Fighter, nth: int) -> int:
    return min(fighter.phases[nth], fight.phase)  # an action boosted past the clock belongs to the current phase


def _locked(fighter: Fighter, rule: str) -> Note:
    if fighter.debt and fighter.debt.locks:
        return note("parry-lock.into-next-round", who=fighter.name, phase=fighter.debt.phase, rule=rule)
    return note("parry-lock.locked", who=fighter.name, phase=fighter.lock, rule=rule)


def _off_hand_bar(fight: Fight, fighter: Fighter, riposte: bool) -> Note | None:
    if not fighter.kit.off_hand_parries:
        return note("off-hand-parry.no-weapon", who=fighter.name)
    if fighter.off_hand_used >= fight.numbers.off_hand_parries:
        return note("off-hand-once-a-round.used", who=fighter.name)
    if riposte and not fight.ruled.off_hand_can_riposte:
        return note("off-hand-can-riposte.off")
    if not fight.ruled.off_hand_ignores_lock and fight.locked(fighter):
        return _locked(fighter, "off-hand-ignores-lock")
    return None


def _borrowed(fighter: Fighter, locks: bool, rule: str) -> Price | Note:
    if not fighter.standing:
        return note("phase-roll.no-dice", who=fighter.name)
    if fighter.debt:
        return note("parry-borrows-next-round.owes", who=fighter.name, rule=rule)
    return Price("borrowed", fighter.standing.index(max(fighter.standing)), locks)
