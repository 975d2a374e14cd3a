"""The players' view. It is drawn from a projection alone, so what is not put in the projection cannot leak."""

from typing import NamedTuple

from wfrp_phases.combat.state import SWIFT, Fight
from wfrp_phases.views.ladder import Rung, Tag, ladder_html, rungs
from wfrp_phases.views.render import render
from wfrp_phases.views.tracker.console import up_and_next
from wfrp_phases.views.tracker.desk import Desk, in_exchange
from wfrp_phases.views.tracker.exchange_prompt import defence_choices
from wfrp_phases.views.tracker.labels import step_label

RECENT = 6
_PUBLIC = ("parry", "riposte", "dodge", "counter", "parting-blow", "take", "hold", "pass", "fortune", "arrive")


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
    steps = [each for each in history.steps[-RECENT:] if each.do in _PUBLIC or each.do in fight.book.actions]
    blow = fight.blow
    victim = fight.fighters[blow.victim] if blow and blow.victim is not None and in_exchange(fight) else None
    choices = defence_choices(fight, victim) if victim and not victim.kit.profile.npc else []
    return Projection(
        fight.round,
        fight.fighters[now.who].name if now else "",
        [rung._replace(who=0, nth=0) for rung in shown if rung],
        [step_label(fight.book, step) for step in reversed(steps)],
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
