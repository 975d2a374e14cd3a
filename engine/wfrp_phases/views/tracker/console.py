"""All that the screen shows of a fight in play."""

import json
from itertools import islice
from typing import NamedTuple

from wfrp_phases.combat import defences, ladder
from wfrp_phases.combat.history import History
from wfrp_phases.combat.notes import Note
from wfrp_phases.combat.state import Fight, Slot
from wfrp_phases.combat.transition import start
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.views.ladder import ladder_html, rungs
from wfrp_phases.views.tracker import changes, playing
from wfrp_phases.views.tracker.desk import Desk, Tap, in_exchange
from wfrp_phases.views.tracker.prompt import Choice

RECENT = 6
"""Steps in the running log beside the ladder."""
MOST_LINES = 12
"""A step's events beyond these, such as a crowd's lapsed holds, are in the full log."""


class Passage(NamedTuple):
    """One step in the log."""

    number: int
    when: str
    say: str
    notes: list[Note]


def passages(history: History, first: int, last: int | None = None) -> list[Passage]:
    found, before = [], ""
    for number, entry in enumerate(history.entries(first, last), first + 1):
        when = f"Round {entry.round}, phase {entry.phase}"
        found.append(Passage(number, when * (when != before), entry.step.say, entry.events))
        before = when
    return found


def opening_notes(desk: Desk) -> list[Note]:
    notes: list[Note] = []
    start(desk.book, desk.saved.line_up, desk.saved.rulings, notes)
    return notes


def up_and_next(desk: Desk, ahead: Fight) -> tuple[Slot | None, Slot | None]:
    """During an exchange, the turn that began it is still the one that is up."""
    first, second = (*islice(ladder.upcoming(ahead), 2), None, None)[:2]
    if desk.intent.actor is not None:
        return None, first
    if not in_exchange(ahead):
        return first, second
    blow, leaving = ahead.blow, ahead.leaving
    involved = {blow.attacker, blow.victim} if blow else {leaving and leaving.who}
    for slot in ahead.ladder[ahead.passed : ahead.passed + 1]:
        if slot != first and slot.phase >= ahead.phase and slot.who in involved:
            return slot, first
    return None, first


def play_context(desk: Desk, tap: Tap) -> dict[str, object]:
    history, ahead = desk.saved.history, desk.ahead()
    assert history
    try:
        modifier = (
            0 if "modifier" in tap.used and not tap.problem else playing.modifier_of(tap.ask.fields.get("modifier", ""))
        )
    except Unreadable:  # half typed, such as a lone minus sign
        modifier = 0
    prompt = playing.current(desk, ahead, modifier)
    now, after = up_and_next(desk, ahead)
    recent = passages(history, max(len(history.steps) - RECENT, 0))
    recent = [each._replace(notes=each.notes[-MOST_LINES:]) for each in recent]
    if not recent and (warnings := [each for each in opening_notes(desk) if each.rule != "phase-roll"]):
        recent = [Passage(0, "The start", "", warnings[:MOST_LINES])]
    kind = {"turn": "action", "parting": "parting-blow"}.get(prompt.kind, prompt.kind)
    undone = desk.undone.get(((ahead.round, ladder.current_phase(ahead)), prompt.who, kind))
    return {
        "fight": ahead,
        "phase": ladder.current_phase(ahead),
        "ladder": ladder_html(rungs(ahead, now, after), press="sheet:combatant:", prefix="rung"),
        "next": ahead.fighters[after.who].name if after else "",
        "elsewhere": [each for each in ahead.fighters if not (each.fighting and each.phases)],
        "prompt": prompt._replace(asides=(*_afterthoughts(desk), *prompt.asides, *_timings(desk))),
        "token": playing.token(desk, prompt),
        "kept": undone.roll if undone and undone.roll else "",
        "recent": recent,
        "news": (recent[-1].notes + _after_a_miss(desk.fight))[-3:] if recent else [],
        "rulings": json.dumps(ahead.ruled.answers(), separators=(",", ":")),
    }


def _after_a_miss(fight: Fight) -> list[Note]:
    """Every fencer asks to riposte a miss, so the answer is kept at hand."""
    blow = fight.blow
    victim = fight.fighters[blow.victim] if blow and blow.victim is not None and blow.stage == "missed" else None
    why = (
        victim
        and victim.kit.riposte_groups
        and blow
        and not blow.missile
        and defences.no_blow(fight, victim, "riposte")
    )
    return [why] if isinstance(why, Note) else []


def _afterthoughts(desk: Desk) -> list[Choice]:
    found = []
    if step := changes.rerollable(desk):
        number = desk.fight.names[step.who]
        found.append(Choice("reroll", f"{step.who}: re-roll", press=f"sheet:fortune:{number}"))
    if step := changes.felled(desk):
        found.append(Choice("fights-on", f"{step.who} fights on", press="fights_on"))
    return found


def _timings(desk: Desk) -> list[Choice]:
    """A held action may be taken in any phase between the last turn and the next, which matters to a lock."""
    fight = desk.fight
    if desk.intent.actor is None or (phase := desk.phase()) is None:
        return []
    locks = {each.lock for each in fight.fighters if phase < each.lock <= fight.phase}
    return [Choice(f"when-{lock}", f"Act in phase {lock}", press=f"when:{lock}") for lock in sorted(locks)]
