"""The players' view. It is drawn from a projection alone, so what is not put in the projection cannot leak."""

from typing import NamedTuple

from wfrp_phases.combat.notes import Note, note
from wfrp_phases.combat.state import SWIFT, Fight
from wfrp_phases.views.ladder import Rung, Tag, ladder_html, rungs
from wfrp_phases.views.render import render
from wfrp_phases.views.tracker.console import up_and_next
from wfrp_phases.views.tracker.desk import Desk, in_exchange
from wfrp_phases.views.tracker.exchange_prompt import defence_choices

RECENT = 6
_SEEN_BY_ALL = (
    *("test.", "feint", "failed-defence", "parry.", "riposte-roll.", "riposte-tie", "dodge-blow.", "dodge-failure."),
    *("flank.", "parting-blow.", "casting.succeeds", "casting.fails", "critical-hit.out", "new-phases.", "aim."),
)
"""The starts of the sayings that anyone at the table would witness. They hold no number but the `roll`."""


class Projection(NamedTuple):
    """No number of an NPC's is in it, not even a phase, which would hint at Agility."""

    round: int
    up: str
    rungs: list[Rung]
    recent: list[str]
    defender: str
    defences: list[tuple[str, str, str]]
    """For a player who has been hit: each allowed defence, its chance and its price."""


def project(desk: Desk) -> Projection:
    fight, history = desk.ahead(), desk.saved.history
    assert history
    now, after = up_and_next(desk, fight)
    shown = [_public(fight, rung) for rung in rungs(fight, now, after)]
    entries = history.entries(max(len(history.steps) - RECENT, 0))
    lines = [" ".join(each.text(fight.book) for each in _witnessed(fight, entry.events)) for entry in entries]
    blow = fight.blow
    victim = fight.fighters[blow.victim] if blow and blow.victim is not None and in_exchange(fight) else None
    choices = defence_choices(fight, victim) if victim and not victim.kit.profile.npc else []
    return Projection(
        fight.round,
        fight.fighters[now.who].name if now else "",
        [rung._replace(who=0, nth=0) for rung in shown if rung],
        [line for line in reversed(lines) if line],
        victim.name if victim else "",
        [(each.label, each.chance, each.detail) for each in choices if each.bar is None],
    )


def players_html(desk: Desk) -> str:
    if desk.saved.history is None or desk.saved.halted:
        return render("tracker/players.html", seen=None, ladder="")
    seen = project(desk)
    return render("tracker/players.html", seen=seen, ladder=ladder_html(seen.rungs))


def _public(fight: Fight, rung: Rung) -> Rung | None:
    fighter = fight.fighters[rung.who]
    if not fighter.kit.profile.npc:
        return rung
    if rung.nth == SWIFT and rung.place != "now":
        return None
    tags = [Tag("out", "bad")] * fighter.out + [Tag("locked", "bad")] * fight.locked(fighter)
    tags += [Tag(fight.book.rules[each].title.lower(), "warn") for each, _ in fighter.conditions]
    return rung._replace(phase=None, label=rung.mark, wounds="", tags=tuple(tags))


def _witnessed(fight: Fight, events: list[Note]) -> list[Note]:
    seen = []
    for event in events:
        if event.saying.startswith(_SEEN_BY_ALL):
            seen.append(Note(event.saying, event.facts | {"roll": ""}))
        elif event.saying in ("damage.wounded", "damage.unhurt", "damage.untracked"):
            who = str(event.facts["who"])
            seen.append(note("damage.untracked", who=who) if fight.named(who).kit.profile.npc else event)
    return seen
