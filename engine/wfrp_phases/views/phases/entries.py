"""One combatant's line in the phase calculator: what was typed, and what it comes to."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from wfrp_phases.combat.dice import phase_dice
from wfrp_phases.combat.notes import note
from wfrp_phases.combat.phases import dice_stand
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.formats.profile_checks import MOST_NUMBER
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.mechanics import Switches
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.typed import typed_die, typed_number


class Entry(NamedTuple):
    name: str
    ag: str
    boxes: tuple[str, ...]
    """The text in each die's box."""
    rolled: tuple[str, ...]
    """For each box, the face that the calculator rolled, for as long as the box still holds it."""

    @property
    def faces(self) -> list[str]:
        """One text a die, also where several were typed into one box."""
        typed = " ".join(self.boxes).replace(",", " ").replace(";", " ").split()
        if len(typed) == sum(bool(box) for box in self.boxes):
            return list(self.boxes)
        return typed + [""] * (len(self.boxes) - len(typed))

    @property
    def free(self) -> list[int]:
        """The dice that a roll may set: any but those that were typed."""
        return [at for at, (face, ours) in enumerate(zip(self.faces, self.rolled, strict=False)) if face == ours]

    def fields(self, suffix: object = "") -> dict[str, str]:
        parts = {"ag": (self.ag,), "dice": self.boxes, "rolled": self.rolled}
        return {f"{key}{suffix}": ",".join(texts) for key, texts in parts.items() if any(texts)}


class Reading(NamedTuple):
    profile: Combatant | None = None
    """None while anything is missing or wrong."""
    fault: str = ""
    at: str = ""
    """The field at fault."""
    rule: str = ""


def entry_from(book: Rulebook, fields: dict[str, str], name: str, suffix: object = "") -> Entry:
    count = book.numbers.actions_per_round
    boxes, rolled = (_boxes(fields.get(f"{key}{suffix}", ""), count) for key in ("dice", "rolled"))
    still = tuple(box if box == ours else "" for box, ours in zip(boxes, rolled, strict=True))
    return Entry(name, fields.get(f"ag{suffix}", "").strip(), boxes, still)


def reading(book: Rulebook, ruled: Switches, entry: Entry) -> Reading:
    try:
        ag = typed_number(entry.ag, "Agility", 0, MOST_NUMBER)
    except Unreadable as fault:
        return Reading(None, fault.cause, "ag")
    if len(entry.faces) > len(entry.boxes):
        return Reading(None, f"Phases need {len(entry.boxes)} dice, not {len(entry.faces)}.", "dice")
    try:
        dice = tuple(die for face in entry.faces if (die := typed_die(face, book.numbers.phase_die)))
    except Unreadable as fault:
        return Reading(None, fault.cause, "dice")
    if not dice_stand(ruled, dice):
        doubles = note("doubles-act-twice.roll-again", who=entry.name)
        return Reading(None, doubles.text(book), "dice", doubles.rule)
    return Reading(None if ag is None or len(dice) < len(entry.boxes) else Combatant(entry.name, ag, dice=dice))


def with_roll(book: Rulebook, ruled: Switches, entry: Entry, rng: Random) -> Entry:
    """Rolls every die that was not typed."""
    free, faces, die = entry.free, entry.faces, book.numbers.phase_die
    if not free or len(faces) > len(entry.boxes):
        return entry
    typed = set()
    for at, face in enumerate(faces):
        with suppress(Unreadable):  # `reading` reports it
            typed |= set() if at in free else {typed_die(face, die) or 0}
    while True:
        dice = phase_dice(book, ruled, rng, len(free))
        if dice_stand(ruled, (*typed, *dice)) or len(faces) > die:
            break
    new = dict(zip(free, map(str, dice), strict=True))
    return entry._replace(
        boxes=tuple(new.get(at, face) for at, face in enumerate(faces)),
        rolled=tuple(new.get(at, "") for at in range(len(faces))),
    )


def _boxes(text: str, count: int) -> tuple[str, ...]:
    """Any surplus stays in the first box, so that the boxes join up to the same text again."""
    parts = [part.strip() for part in text.rsplit(",", count - 1)]
    return (*parts, *[""] * (count - len(parts)))
