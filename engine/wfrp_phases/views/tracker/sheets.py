"""The sheets that open over the console. Each function gives its template what it needs."""

from collections.abc import Callable
from typing import get_args

from wfrp_phases.combat import options, prices
from wfrp_phases.combat.notes import Refused
from wfrp_phases.combat.setup import Armour, Combatant
from wfrp_phases.combat.steps import Mark, Step
from wfrp_phases.combat.transition import transition
from wfrp_phases.views.ladder import tags_of, wounds_of
from wfrp_phases.views.render import render
from wfrp_phases.views.tracker import changes, console, profile_form, turn_prompt
from wfrp_phases.views.tracker.desk import Desk, in_exchange
from wfrp_phases.views.tracker.prompt import offered

Context = dict[str, object]
LOG_PAGE = 100


def sheet_html(desk: Desk, context: Context, playing: bool) -> str:
    """Closes a sheet that does not belong to this stage of the fight."""
    sheets = _ALWAYS | (_IN_PLAY if playing else {} if desk.saved.halted or desk.unreadable else _BEFORE)
    own = sheets[desk.sheet](desk) if desk.sheet in sheets else None
    if own is None:
        desk.open()
        return ""
    return render(f"tracker/sheets/{desk.sheet}.html", **context, **own, playing=playing)


def _nothing(desk: Desk) -> Context:
    return {}


def _form(desk: Desk, profile: Combatant) -> Context:
    return {
        "values": profile_form.form_values(desk.book, profile),
        "numbers": profile_form.NUMBERS,
        "hands": profile_form.HANDS,
        "parts": Armour._fields,
        "ranks": profile_form.dodge_ranks(desk.book),
    }


def _profile(desk: Desk) -> Context | None:
    at = int(desk.about)
    return _form(desk, desk.saved.line_up[at]) if at < len(desk.saved.line_up) else None


def _combatant(desk: Desk) -> Context | None:
    fight, number = desk.ahead(), int(desk.about)
    if number >= len(fight.fighters):
        return None
    fighter = fight.fighters[number]
    return _form(desk, fighter.kit.profile) | {
        "fight": fight,
        "fighter": fighter,
        "state": changes.state_values(fight, fighter),
        "marks": get_args(Mark),
        "tags": tags_of(fight, fighter),
        "wounds": wounds_of(fighter),
        "busy": in_exchange(fight),
    }


def _actions(desk: Desk) -> Context | None:
    fight, book = desk.ahead(), desk.book
    fighter, _ = turn_prompt.actor(desk, fight)
    if fighter is None or in_exchange(fight):
        return None
    rows = []
    for option in options.action_options(fight, fighter, pay=desk.intent.pay):
        do = option.step.do
        mechanic = book.actions[do].mechanic if do in book.actions else ""
        title = book.rules[do].title if mechanic else {"hold": "Hold", "pass": "Skip"}[do]
        rows.append((mechanic, offered(fight, option, do, title)))
    first = dict(reversed(rows))
    return {
        "fight": fight,
        "fighter": fighter,
        "rows": rows,
        "first": first,
        "card": not prices.without_dodge_and_move(fight),
    }


def _fortune(desk: Desk) -> Context:
    fight, chosen = desk.ahead(), [int(part) for part in desk.about.split(":") if part]
    lucky = [each for each in fight.fighters if each.fighting and each.fortune]
    fighter = next((each for each in lucky if [each.number] == chosen[:1] or len(lucky) == 1), None)
    die, previews = chosen[1] if len(chosen) > 1 else None, []
    for option in options.boost_options(fight, fighter, die) if fighter and die else ():
        try:
            previews.append((option.step.action, True, transition(fight, option.step)[1]))
        except Refused as refused:
            previews.append((option.step.action, False, [refused.why]))
    failed = changes.rerollable(desk)
    return {
        "lucky": lucky,
        "fighter": fighter,
        "die": die,
        "previews": previews,
        "failed": failed if failed and fighter and failed.who == fighter.name else None,
        "busy": in_exchange(fight),
    }


def _arrivals(desk: Desk) -> Context:
    fight = desk.ahead()
    boosted = {step.who for step in _since_new_phases(desk) if step.do == "fortune"}
    return {
        "fight": fight,
        "absent": [each for each in fight.fighters if each.presence != "here"],
        "here": [each for each in fight.fighters if each.fighting],
        "boosted": [each.name for each in fight.fighters if each.fighting and each.name in boosted],
    }


def _since_new_phases(desk: Desk) -> list[Step]:
    steps = desk.saved.history.steps if desk.saved.history else []
    return steps[next((at for at in range(len(steps), 0, -1) if steps[at - 1].do == "new-phases"), 0) :]


def _log(desk: Desk) -> Context:
    history = desk.saved.history
    assert history
    last = min(int(desk.about or len(history.steps)), len(history.steps))
    first = max(last - LOG_PAGE, 0)
    passages = console.passages(history, first, last)
    if first == 0:
        passages.insert(0, console.Passage(0, "The start", "", console.opening_notes(desk)))
    return {"passages": passages, "first": first, "last": last, "steps": len(history.steps), "page": LOG_PAGE}


_ALWAYS: dict[str, Callable[[Desk], Context | None]] = dict.fromkeys(("menu", "fights", "share", "help"), _nothing)
_BEFORE = {"profile": _profile, "paste": _nothing}
_IN_PLAY: dict[str, Callable[[Desk], Context | None]] = {
    "combatant": _combatant,
    "actions": _actions,
    "fortune": _fortune,
    "arrivals": _arrivals,
    "paste": _nothing,
    "log": _log,
    "ties": lambda desk: {"groups": changes.ties(desk.fight)},
    "rulings": lambda desk: {"answers": desk.fight.ruled.answers()},
}
