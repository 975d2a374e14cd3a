"""Draws the tracker: the set-up, the fight in play, or why a fight cannot go on."""

from wfrp_phases.formats.parties import read_parties
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.views.render import render
from wfrp_phases.views.tracker.desk import Desk, Tap
from wfrp_phases.views.tracker.labels import move_label


def html(desk: Desk, tap: Tap) -> str:
    saved, book = desk.saved, desk.book
    stopped = desk.unreadable[0] if desk.unreadable else saved.halted
    done, moves = saved.head.done, [] if stopped else saved.moves
    context: dict[str, object] = {
        "book": book,
        "desk": desk,
        "tap": tap,
        "undo": move_label(book, moves[done - 1]) if moves and done else "",
        "redo": move_label(book, moves[done]) if done < len(moves) else "",
        "sheet": "",
    }
    playing = saved.history is not None and not stopped
    if not playing or desk.sheet == "arrivals":
        context |= _parties(tap)
    if desk.sheet:
        from wfrp_phases.views.tracker.sheets import sheet_html

        context["sheet"] = sheet_html(desk, context, playing)
    if stopped:
        return render("tracker/stopped.html", **context, stopped=stopped)
    if not playing:
        return render("tracker/set-up.html", **context)
    from wfrp_phases.views.tracker.console import play_context

    return render("tracker/play.html", **context, **play_context(desk, tap))


def _parties(tap: Tap) -> dict[str, object]:
    try:
        return {"parties": read_parties(tap.parties), "parties_fault": ""}
    except Unreadable as fault:
        return {"parties": {}, "parties_fault": fault.cause}
