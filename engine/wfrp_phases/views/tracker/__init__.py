"""The fight tracker. The page stores fights and forwards taps; the open fight lives here, in the worker."""

from importlib import import_module

from wfrp_phases.combat.notes import Refused
from wfrp_phases.formats.saved_fight import SavedFight
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.views.tool import Ask, Reply
from wfrp_phases.views.tracker import keeping, screen
from wfrp_phases.views.tracker.desk import Desk, Tap

_VERBS = {
    "keeping": "undo redo sheet close title mode export share odds log carry_on",
    "line_up": "add stock party paste add_pasted dice roll drop profile start save_party delete_party restore_party",
    "playing": "choose allow overrule anyway back out_of_turn when arm cast ready",
    "changes": "boost reroll fights_on nudge harm condition edit out remove arrive earlier ruling",
}
"""Each press is `verb:argument`, and goes to the function of that name in one of these modules."""
_MODULES = {verb: module for module, verbs in _VERBS.items() for verb in verbs.split()}
_ON_SHEET = dict.fromkeys(("nudge", "harm", "condition", "edit", "out", "remove"), "combatant") | {
    "profile": "profile",
    **dict.fromkeys(("cast", "ready"), "actions"),
    "arrive": "arrivals",
    "boost": "fortune",
}
"""These close their sheet, so the second half of a double tap finds it gone and does nothing."""
_WHILE_HALTED = ("sheet", "close", "export", "share", "carry_on")

_open: list[Desk] = []


def answer(ask: Ask) -> Reply:
    if ask.opening or not _open:
        _open[:] = [Desk(SavedFight(ask.book))]
    tap = Tap(ask)
    desk = _open[0] = keeping.restored(_open[0], tap)
    before = desk.saved, desk.saved.head
    try:
        desk = _open[0] = keeping.opened(desk, tap)
        _press(desk, tap)
    except Unreadable as fault:
        tap.problem, desk.refused = str(fault), ()
    except Refused as refused:
        tap.problem, tap.out["rule"] = refused.why.text(ask.book), refused.why.rule
        desk.refused = desk.refused if refused.waivable else ()
    saved, data = desk.saved, tap.out
    if saved.saved_moves < len(saved.moves) or (saved is before[0] and saved.head != before[1]):
        data["save"] = saved.changes()
        tap.used |= {"die", "modifier"}
    data["used"] = [] if tap.problem else sorted(tap.used)
    data["sheet"] = desk.sheet
    if ask.data.get("players"):
        from wfrp_phases.views.tracker.players import players_html

        data["players"] = players_html(desk)
    return Reply(screen.html(desk, tap), data=data)


def _press(desk: Desk, tap: Tap) -> None:
    if _ON_SHEET.get(tap.verb, desk.sheet) != desk.sheet:
        return
    if tap.verb in _MODULES and (tap.verb in _WHILE_HALTED or not (desk.saved.halted or desk.unreadable)):
        getattr(import_module(f"{__name__}.{_MODULES[tap.verb]}"), tap.verb)(desk, tap)
