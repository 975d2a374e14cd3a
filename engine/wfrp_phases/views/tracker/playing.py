"""Answering the prompt: turning a tap and the die field into steps."""

from contextlib import suppress

from wfrp_phases.combat import defences, dice, options, turns
from wfrp_phases.combat.notes import Refused, known
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Pay, Step
from wfrp_phases.formats.profile_checks import MOST_NUMBER, MOST_WOUNDS
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.records import plain, read
from wfrp_phases.views.tracker import entry, exchange_prompt, turn_prompt
from wfrp_phases.views.tracker.desk import Desk, Intent, Tap, in_exchange
from wfrp_phases.views.tracker.keeping import kind_of
from wfrp_phases.views.tracker.prompt import Choice, Prompt
from wfrp_phases.views.typed import typed_die, typed_number

_NO_NUMBER = ("unknown-numbers.needed", "riposte-reads-the-die.needs-die")


def current(desk: Desk, ahead: Fight, modifier: int) -> Prompt:
    if in_exchange(desk.fight):
        return exchange_prompt.exchange(desk, modifier)
    return turn_prompt.turn(desk, ahead, modifier)


def token(desk: Desk, prompt: Prompt) -> str:
    """Goes on each button, so that a tap meant for an earlier prompt cannot answer this one."""
    return f"{desk.saved.head.done}{prompt.kind}"


def modifier_of(text: str) -> int:
    return typed_number(text, "The modifier", -MOST_NUMBER, MOST_NUMBER) or 0


def choose(desk: Desk, tap: Tap, anyway: bool = False) -> None:
    prompt = current(desk, desk.ahead(), modifier_of(tap["modifier"]))
    asked, _, id_ = tap.argument.partition(":")
    choice = prompt.find(id_)
    if asked != token(desk, prompt) or choice is None or not choice.steps:
        return
    step, typed = choice.steps[0]._replace(anyway=anyway), entry.faces(tap["die"])
    if step.do == "take" and choice.id in ("take", "wounds"):
        _take(desk, prompt, choice, typed)
    elif choice.tested and desk.with_dice:
        _test(desk, step, typed)
    else:
        desk.play(step, *choice.steps[1:])
    desk.undone.pop(((desk.fight.round, desk.fight.phase), step.who, kind_of(desk, step.do)), None)


def allow(desk: Desk, tap: Tap) -> None:
    """A barred choice, by the GM's leave."""
    choose(desk, tap, anyway=True)


def overrule(desk: Desk, tap: Tap) -> None:
    """Opens up an attack that is barred, so that its target and its die are given as usual."""
    desk.intent.overruled = True


def anyway(desk: Desk, tap: Tap) -> None:
    """The steps that were just refused, by the GM's leave."""
    if desk.refused:
        desk.play(*(step._replace(anyway=True) for step in desk.refused))


def back(desk: Desk, tap: Tap) -> None:
    desk.intent = Intent()


def out_of_turn(desk: Desk, tap: Tap) -> None:
    if in_exchange(desk.fight):
        raise Unreadable("Finish this exchange first.")
    number, _, pay = tap.argument.partition(":")
    desk.moved_on()
    desk.intent.actor, desk.intent.pay = int(number), read(Pay, pay) if pay else None  # type: ignore[arg-type]


def when(desk: Desk, tap: Tap) -> None:
    desk.intent.phase = int(tap.argument)


def arm(desk: Desk, tap: Tap) -> None:
    """Picks an action from the full list. One that rolls waits for its die, and any other is played at once."""
    do, _, how = tap.argument.partition(":")
    if not how:  # a way to pay for a defence, or to take a blow
        desk.intent.pay = "fortune" if do == "fortune" else None
        desk.intent.by_wounds = do == "wounds"
        return
    if desk.sheet != "actions":  # the second half of a double tap
        return
    step = _own_step(desk, do)
    if do not in desk.book.actions:
        desk.play(step)
        return
    fight, mechanic = desk.ahead(), desk.book.actions[do].mechanic
    step = step._replace(
        target=tap["target"] if mechanic in turn_prompt.TARGETED else "",
        hidden=how == "hidden",
        with_off_hand=how == "off-hand",
        to="aside" if how == "aside" else None,
    )
    option = options.action_option(fight, fight.named(step.who), step)
    if option.needs or (option.bar and mechanic in turn_prompt.TARGETED):
        desk.intent.armed = step
        desk.open()
    else:
        desk.play(step)


def cast(desk: Desk, tap: Tap) -> None:
    """With a casting number and no dice typed, the caster's dice are rolled on the spell's last action."""
    do, _, result = tap.argument.partition(":")
    fields = {"actions": tap["cast-actions"], "roll": result}
    if not result:
        fields |= {field: tap[f"cast-{field}"] for field in ("dice", "casting_number", "modifier")}
    step, fight = read(Step, plain(_own_step(desk, do)) | fields), desk.ahead()
    caster = fight.named(step.who)
    if step.casting_number and not step.dice and isinstance(nth := turns.choose(fight, caster, step.pay), int):
        done, count, length = turns.progress(fight, caster, nth, do, step.actions)
        rolled = known(caster.kit.profile.mag, caster.name, "Magic") if done + count >= length else 0
        step = step._replace(dice=tuple(dice.roll(fight.numbers.casting_die, desk.rng) for _ in range(rolled)))
    desk.play(step)
    desk.spells[step.who] = fields if desk.fight.named(step.who).begun else {}


def ready(desk: Desk, tap: Tap) -> None:
    hands = {hand: tap[f"ready-{hand}"] for hand in ("weapon", "off_hand")}
    desk.play(read(Step, plain(_own_step(desk, tap.argument)) | hands))


def _own_step(desk: Desk, do: str) -> Step:
    prompt = current(desk, desk.ahead(), 0)
    if prompt.kind != "turn":
        raise Unreadable("Nobody is up just now.")
    like = prompt.row[0].steps[0]
    return Step(do, like.who, phase=like.phase, pay=like.pay)


def _test(desk: Desk, step: Step, typed: list[str]) -> None:
    """Plays a step with the dice that were typed. With none, they are rolled."""
    fight, fighter = desk.fight, desk.fight.named(step.who)
    fields = ["roll"]
    if step.do == "riposte" and defences.second_roll(fight, fighter, fighter):
        fields.append("attack_roll")
    elif step.do in fight.book.actions and fight.book.actions[step.do].mechanic == "manoeuvre":
        fields.append("against")
    if len(typed) > len(fields):
        raise Unreadable(f"That is {len(typed)} dice, and this needs {len(fields)}.")
    rolls: list[object] = [*typed] or [dice.roll(fight.numbers.test_die, desk.rng) for _ in fields]
    try:
        desk.play(read(Step, plain(step) | dict(zip(fields, rolls, strict=False))))
    except Refused as refused:
        if typed or refused.why.saying not in _NO_NUMBER:
            raise
        desk.play(step)  # with no number to roll against, the result is left to the table


def _take(desk: Desk, prompt: Prompt, choice: Choice, typed: list[str]) -> None:
    fight, step = desk.fight, choice.steps[0]
    victim = fight.named(step.who)
    if not desk.with_dice or victim.wounds is None:
        desk.play(step)
    elif choice.id == "wounds":
        lost = typed_number(" ".join(typed), "Wounds", 0, MOST_WOUNDS)
        if lost is None:
            raise Unreadable("Type the Wounds lost first.")
        desk.play(Step("take", step.who, wounds=lost))
    elif not exchange_prompt.can_roll_damage(fight, victim) or (prompt.kind != "damage" and not typed):
        desk.intent.taking = step
    else:
        for text in typed:
            step = _with_die(fight, step, text)
        if not typed:
            step = dice.with_damage(fight, step, desk.rng)
        with suppress(Refused):  # `play` gives the reason
            if exchange_prompt.wanted(fight, step):
                desk.intent.taking = step
                return
        desk.play(step)


def _with_die(fight: Fight, step: Step, text: str) -> Step:
    field = exchange_prompt.wanted(fight, step)
    if field == "fury":
        fury = text.lower() if text.lower() in ("pass", "fail") else typed_die(text, fight.numbers.test_die)
        return read(Step, plain(step) | {"fury": fury})
    if field in ("", "location"):
        raise Unreadable("That is more dice than this blow needs.")
    return read(Step, plain(step) | {field: [*getattr(step, field), typed_die(text, fight.numbers.damage_die)]})
