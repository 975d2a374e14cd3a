"""The prompt for someone's own turn, and for the end of a round."""

from wfrp_phases.combat import ladder, options, swift, turns
from wfrp_phases.combat.notes import Note
from wfrp_phases.combat.state import SWIFT, Fight, Fighter, Slot
from wfrp_phases.combat.steps import Step
from wfrp_phases.views.tracker.desk import Desk
from wfrp_phases.views.tracker.prompt import Choice, Prompt, offered

MOST_TARGETS = 9
"""Beyond these, a target is picked from the list under More."""
TARGETED = (*turns.ATTACKS, "manoeuvre")


def actor(desk: Desk, fight: Fight) -> tuple[Fighter | None, Slot | None]:
    """Who acts now, and their slot if it is their turn."""
    if desk.intent.actor is not None:
        return fight.fighters[desk.intent.actor], None
    slot = next(ladder.upcoming(fight), None)
    return (fight.fighters[slot.who] if slot else None), slot


def turn(desk: Desk, fight: Fight, modifier: int) -> Prompt:
    """`fight` has its clock at the phase on show."""
    fighter, slot = actor(desk, fight)
    if fighter is None:
        return _round_over(fight)
    who, book, intent = fighter.name, fight.book, desk.intent
    phase = min(slot.phase, fight.phase) if slot else ladder.current_phase(fight)
    if phase != fight.phase:  # the round has yet to open
        fight = fight.copy()
        ladder.move_clock(fight, None, phase)
    base = Step("", who, phase=phase, pay=intent.pay)

    def choice(step: Step, id_: str, label: str, key: str = "") -> Choice:
        rolled = step._replace(modifier=modifier) if book.actions[step.do].mechanic in (*TARGETED, "channel") else step
        made = offered(fight, options.action_option(fight, fighter, rolled), id_, label, key)
        if made.bar and intent.overruled and book.actions[step.do].mechanic in TARGETED:
            return made._replace(steps=(rolled._replace(anyway=True),), bar=None, tested=not book.actions[step.do].full)
        return made

    step = (intent.armed or Step(_likeliest(fight, fighter, slot)))._replace(who=who, phase=phase, pay=intent.pay)
    mechanic, title = book.actions[step.do].mechanic, "Card down" if step.hidden else book.rules[step.do].title
    main = choice(step, "main", title, "a")
    aimed = mechanic in TARGETED and (main.tested or main.bar is not None) and (desk.with_dice or mechanic != "shoot")
    foes = _targets(fight, fighter, step.target) if aimed else []
    targets = [choice(step._replace(target=foe.name), f"at-{foe.number}", foe.name)._replace(detail="") for foe in foes]
    likely = fight.names.get(step.target, fighter.last_target)
    usual = next((each for each in foes if each.number == likely or len(foes) == 1), None)
    if usual and (desk.with_dice or step.target or step.hidden):
        main = choice(step._replace(target=usual.name), "main", title, "a")._replace(detail=usual.name)
    elif aimed or main.detail == _plain_price(fight, fighter, slot):
        main = main._replace(detail="no target" if aimed else "")
    if main.bar:
        main = main._replace(detail="", press="overrule" if mechanic in TARGETED else "")
    elif mechanic == "cast":  # a spell has fields of its own
        main = main._replace(press="sheet:actions:cast")

    moving = next((do for do, action in book.actions.items() if action.mechanic == "move"), step.do)
    move = choice(base._replace(do=moving), "move", book.rules[moving].title, "m")
    move = move._replace(detail="away" if fighter.engaged and not move.bar else "")
    third = Choice("back", "Cancel", press="back", key="h")
    if slot and not (intent.armed or intent.overruled):
        holds = turns.hold_bar(fight, fighter, slot.nth) is None
        third = Choice("hold", "Hold" if holds else "Skip", (base._replace(do="hold" if holds else "pass"),), key="h")
    row = (main._replace(primary=not main.bar), move, third, Choice("more", "More", press="sheet:actions", key="o"))
    hint = "" if main.bar or not targets else f"{title}: tap the target" if desk.with_dice else "Tap anyone who defends"
    return Prompt(
        "turn",
        who,
        _heading(fight, fighter, slot, intent.pay),
        row,
        () if main.bar else tuple(targets),
        (main,) if main.bar else (),
        () if intent.actor is not None else _holders(fight),
        hint,
        asks="Both d100s, yours first" if mechanic == "manoeuvre" else "",
    )


def _heading(fight: Fight, fighter: Fighter, slot: Slot | None, pay: str | None) -> str:
    if slot is None:
        return {"held": "uses a held action", "fortune": "buys an action"}.get(pay or "", "acts out of turn")
    return f"has earned {fight.book.rules[swift.earned(fighter, slot.phase)].title}" if slot.nth == SWIFT else "is up"


def _plain_price(fight: Fight, fighter: Fighter, slot: Slot | None) -> str:
    """The price that goes without saying."""
    return Note("two-actions.price", {"phase": slot.phase}).text(fight.book) if slot else ""


def _likeliest(fight: Fight, fighter: Fighter, slot: Slot | None) -> str:
    """The action for the main button: what is under way or prepared, else the use of the weapon in hand."""
    actions = fight.book.actions
    if fighter.begun:
        return fighter.begun.action
    wanted = ("reload" if fighter.loading else "shoot") if fighter.kit.missile is fighter.kit.weapon else "strike"
    if fighter.prepared and actions[fighter.prepared].mechanic == "channel":
        wanted = "cast"
    allowed = list(
        fighter.kit.swifts[swift.earned(fighter, slot.phase)].allows if slot and slot.nth == SWIFT else actions
    )
    return next((do for do in allowed if actions[do].mechanic == wanted), allowed[0])


def _targets(fight: Fight, fighter: Fighter, named: str) -> list[Fighter]:
    """In the order of the line-up, so that each keeps its place."""

    def near(foe: Fighter) -> bool:
        return foe.name == named or foe.number == fighter.last_target or foe.number in fighter.engaged

    others = [each for each in fight.fighters if each.fighting and each.number != fighter.number]
    foes = [each for each in others if each.kit.side != fighter.kit.side or near(each)] or others
    return sorted(sorted(foes, key=lambda foe: not near(foe))[:MOST_TARGETS], key=lambda foe: foe.number)


def _holders(fight: Fight) -> tuple[Choice, ...]:
    """Competing holders go by Agility (actions-can-be-held)."""
    holding = sorted((each for each in fight.fighters if "held" in each.marks), key=lambda each: each.rank)
    return tuple(
        Choice(f"held-{each.number}", f"{each.name} is holding", press=f"out_of_turn:{each.number}:held")
        for each in holding[:MOST_TARGETS]
    )


def _round_over(fight: Fight) -> Prompt:
    sides = {each.kit.side for each in fight.fighters if each.fighting}
    decided = len(sides) == 1 and any(each.out for each in fight.fighters)
    step = Step("wait", round=fight.round + 1)
    row = (Choice("main", f"Start round {step.round}", (step,), key="a", primary=True),)
    holders = _holders(fight)
    hint = f"Only one side is left standing: {sides.pop()}" if decided else "Held actions lapse" if holders else ""
    return Prompt("round", "", f"Round {fight.round} is over", row, asides=holders, hint=hint)
