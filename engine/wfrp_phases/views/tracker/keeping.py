"""Opening, undoing, exporting and sharing a fight."""

import json
import re
from base64 import b64decode

from wfrp_phases.combat.steps import Step
from wfrp_phases.formats.fight_file import FightFile, as_yaml, fight_document, fight_from, read_fight
from wfrp_phases.formats.saved_fight import SavedFight, from_file, from_store
from wfrp_phases.rulebook.document import Document
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.records import read
from wfrp_phases.views.tracker.desk import Desk, Tap

MOST_TITLE = 120


def restored(desk: Desk, tap: Tap) -> Desk:
    """The desk for the stored fight that the page has sent, if it has sent one. None stands for a new fight."""
    data = tap.ask.data
    desk.shelf = data.get("shelf", desk.shelf)
    if "stored" not in data:
        return desk
    desk = Desk(SavedFight(desk.book))
    try:
        return Desk(from_store(desk.book, data["stored"])) if data["stored"] else desk
    except Unreadable as fault:
        desk.unreadable = fault.cause, data["stored"]
        return desk


def opened(desk: Desk, tap: Tap) -> Desk:
    """The desk for the file or link that the page has sent, if it has sent one."""
    data, book = tap.ask.data, desk.book
    if "link" in data:
        from wfrp_phases.formats.links import unpacked

        saved = from_file(book, read_fight(unpacked(data["link"]), "The link", book), tap.ask.rulings)
    elif "file" in data:
        saved = _imported(desk, tap, fight_document(b64decode(data["file"]["content"]), data["file"]["name"]))
    else:
        return desk
    tap.out["fresh"] = True
    return Desk(saved)


def _imported(desk: Desk, tap: Tap, document: Document) -> SavedFight:
    with document.located():
        if isinstance(document.data, dict) and "moves" in document.data:  # what `export` gives for an unreadable fight
            saved = from_store(desk.book, document.data)
            saved.saved_moves = 0
            return saved
        return from_file(desk.book, fight_from(document.data, desk.book), tap.ask.rulings)


def undo(desk: Desk, tap: Tap) -> None:
    saved = desk.saved
    if saved.head.done:
        move, when = saved.moves[saved.head.done - 1], saved.history and (saved.fight.round, saved.fight.phase)
        saved.undo()
        for step in read(tuple[Step, ...], list(move.steps)):
            desk.undone[when, step.who, kind_of(desk, step.do)] = step
        desk.moved_on()


def kind_of(desk: Desk, do: str) -> str:
    """Steps of one kind can use one another's dice: an undone parry's roll serves for a dodge."""
    return "action" if do in desk.book.actions else "defence" if do in ("parry", "riposte", "dodge") else do


def redo(desk: Desk, tap: Tap) -> None:
    if desk.saved.head.done < len(desk.saved.moves):
        desk.refused = ()
        desk.saved.redo()
        desk.undone.clear()
        desk.moved_on()


def sheet(desk: Desk, tap: Tap) -> None:
    name, _, about = tap.argument.partition(":")
    desk.open(name, about)
    desk.refused = ()


def close(desk: Desk, tap: Tap) -> None:
    desk.open()
    desk.drafts, desk.pasted, desk.refused = [], (), ()


def title(desk: Desk, tap: Tap) -> None:
    desk.saved.head = desk.saved.head._replace(title=read(str, tap["title"])[:MOST_TITLE])


def mode(desk: Desk, tap: Tap) -> None:
    desk.saved.head = desk.saved.head._replace(mode="dice" if tap.argument == "dice" else "bookkeeping")
    desk.moved_on()


def export(desk: Desk, tap: Tap) -> None:
    if desk.unreadable:
        _download(desk, tap, "json", json.dumps(desk.unreadable[1]))
    else:
        _download(desk, tap, "yaml", as_yaml(desk.saved.file_data()))


def log(desk: Desk, tap: Tap) -> None:
    from wfrp_phases.views.narration import narrated

    lines, _ = narrated(desk.book, fight_from(desk.saved.file_data(), desk.book))
    _download(desk, tap, "txt", "\n".join(lines) + "\n")


def share(desk: Desk, tap: Tap) -> None:
    desk.open("share", _link(desk, tap, "tracker"))


def odds(desk: Desk, tap: Tap) -> None:
    blow = desk.saved.history and desk.fight.blow
    if blow and blow.hidden and blow.stage == "open":
        raise Unreadable("The odds would give the card away. Declare the response first.")
    tap.out["go"] = _link(desk, tap, "odds")


def carry_on(desk: Desk, tap: Tap) -> None:
    """A copy of a halted fight, with the steps that today's rules accept. The original stays as it is."""
    old = desk.saved
    steps = tuple(old.history.steps) if old.history else ()
    file = FightFile(old.line_up, title=f"{old.head.title or 'Fight'} (continued)", rulings=old.rulings, steps=steps)
    desk.saved, tap.out["fresh"] = from_file(desk.book, file, {}), True
    desk.moved_on()


def _link(desk: Desk, tap: Tap, tool: str) -> str:
    from wfrp_phases.formats.links import packed

    return f"{tap.ask.data.get('origin', '')}{tap.ask.root}tools/{tool}/#fight={packed(desk.saved.file_data())}"


def _download(desk: Desk, tap: Tap, extension: str, text: str) -> None:
    stem = re.sub(r"\W+", "-", desk.saved.head.title.lower()).strip("-") or "fight"
    tap.out["download"] = {"name": f"{stem}.{extension}", "text": text}
