"""The phase ladder: one rung for each action, with how its owner stands."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wfrp_phases.combat import swift
from wfrp_phases.combat.notes import noun
from wfrp_phases.combat.state import SWIFT, Fight, Fighter, Slot
from wfrp_phases.views.render import render

SIDE_COLOURS = 5


class Tag(NamedTuple):
    text: str
    tone: str = ""


class Rung(NamedTuple):
    """All that is shown of one action. It holds no more than that, so a filtered ladder can be shown to players."""

    who: int
    nth: int
    phase: int | None
    name: str
    side: int
    mark: str
    label: str
    place: str = ""
    """`now`, `next` or empty."""
    wounds: str = ""
    tags: tuple[Tag, ...] = ()


def rungs(fight: Fight, now: Slot | None = None, after: Slot | None = None, status: bool = True) -> list[Rung]:
    """This round's ladder. `now` and `after` are marked as up and next. `status` adds Wounds and tags."""
    players_first = sorted(fight.fighters, key=lambda each: (each.kit.profile.npc, not each.kit.profile.arrived))
    sides = {side: at % SIDE_COLOURS for at, side in enumerate(dict.fromkeys(f.kit.side for f in players_first))}
    standing = [(wounds_of(each), tags_of(fight, each)) if status else ("", ()) for each in fight.fighters]
    found = []
    for slot in fight.ladder:
        fighter = fight.fighters[slot.who]
        mark, label = _swift_mark(fight, fighter, slot) if slot.nth == SWIFT else _mark(fight, fighter, slot.nth)
        if not fighter.out or (mark == "spent" and slot.nth != SWIFT):
            place = "now" if slot == now else "next" if slot == after else ""
            side = sides[fighter.kit.side]
            found.append(
                Rung(slot.who, slot.nth, slot.phase, fighter.name, side, mark, label, place, *standing[slot.who])
            )
    return found


def ladder_html(shown: Iterable[Rung], press: str = "", prefix: str = "") -> str:
    """With `press`, each rung is a button that sends it with the fighter's number. A `prefix` gives each an id."""
    rows, above = [], None
    for rung in shown:
        rows.append(_row(rung, rung.phase is not None and (rung.phase != above or rung.place == "now"), press, prefix))
        above = rung.phase
    return f'<div class="ladder" role="list" aria-label="Phase ladder">{"".join(rows)}</div>'


def wounds_of(fighter: Fighter) -> str:
    most = fighter.kit.profile.w
    return "" if fighter.wounds is None else f"{fighter.wounds}/{most}" if most else str(fighter.wounds)


def tags_of(fight: Fight, fighter: Fighter) -> tuple[Tag, ...]:
    """What a GM would otherwise keep in the margin."""
    if not fighter.fighting:
        return (Tag("out", "bad"),) if fighter.out else ()
    rules, kit, tags = fight.book.rules, fighter.kit, []
    if debt := fighter.debt:
        tags.append(Tag(f"{'locked, ' if debt.locks else ''}owes next round’s {debt.phase}", "bad"))
    elif fight.locked(fighter):
        tags.append(Tag(f"locked through {fighter.lock}", "bad"))
    for condition, left in fighter.conditions:
        tags.append(Tag(rules[condition].title.lower() + (f" ({left})" if left else ""), "warn"))
    if kit.off_hand_parries:
        used = fighter.off_hand_used >= fight.numbers.off_hand_parries
        tags.append(Tag("off-hand used") if used else Tag("off-hand ready", "good"))
    if fighter.attacks:
        tags.append(Tag(f"{fighter.attacks} attack{'s' * (fighter.attacks > 1)} used"))
    if fighter.begun:
        action, done, length = fighter.begun
        tags.append(Tag(f"{rules[action].title.lower()} {done} of {length}", "info"))
    if fighter.prepared:
        tags.append(Tag(f"{rules[fighter.prepared].title.lower()} in hand", "info"))
    if kit.missile and (fighter.loading or fighter.jammed):
        done = kit.missile.reload - fighter.loading
        loading = f"reload {done} of {kit.missile.reload}" if done > 0 else "empty"
        tags.append(Tag("jammed" if fighter.jammed else loading, "warn"))
    if fighter.rerolled or sorted(fighter.standing) != sorted(fighter.phases):
        tags.append(Tag("then " + ", ".join(map(str, sorted(fighter.standing, reverse=True))), "info"))
    if fighter.fortune:
        tags.append(Tag(f"fortune {fighter.fortune}"))
    return tuple(tags)


def _mark(fight: Fight, fighter: Fighter, nth: int) -> tuple[str, str]:
    mark, use = fighter.marks[nth], fighter.uses[nth]
    if mark == "ready" and fighter.unable:
        return "lost", "lost"
    return mark, f"{mark}: {noun(fight.book, use)}" if use else mark


def _swift_mark(fight: Fight, fighter: Fighter, slot: Slot) -> tuple[str, str]:
    if fighter.swift_gone:
        return "spent", "Swift: over"
    if swift.earned(fighter, slot.phase):
        return "ready", "Swift: earned"
    if swift.on_track(fighter):
        return "pending", f"Swift: {len(fighter.marks) - fighter.actions_left} of {len(fighter.marks)}"
    return "lost", "Swift: not earned"


@lru_cache(maxsize=2048)  # a step changes few rungs
def _row(rung: Rung, opens_phase: bool, press: str, prefix: str) -> str:
    return render("rung.html", rung=rung, opens_phase=opens_phase, press=press, prefix=prefix)
