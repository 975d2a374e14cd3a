"""What the tracker has in hand: the open fight, the state of the screen, and the tap being answered."""

from collections.abc import Iterator
from random import SystemRandom
from typing import Any

from wfrp_phases.combat import ladder
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.state import OPENING, Fight
from wfrp_phases.combat.steps import Pay, Step
from wfrp_phases.formats.saved_fight import SavedFight
from wfrp_phases.views.tool import Ask

SIDES = {False: "Players", True: "Foes"}
"""The side of someone who has been given none, by whether they are an NPC."""


class Intent:
    """What the GM has chosen towards the next step. It is dropped once anything is played or undone."""

    def __init__(self) -> None:
        self.actor: int | None = None
        """Someone acting out of turn."""
        self.pay: Pay | None = None
        self.phase: int | None = None
        self.armed: Step | None = None
        """An action that waits for its target and its roll."""
        self.taking: Step | None = None
        """A `take` step that is gathering its dice."""
        self.by_wounds = self.overruled = False


class Desk:
    def __init__(self, saved: SavedFight) -> None:
        self.saved, self.book, self.rng = saved, saved.book, SystemRandom()
        self.intent = Intent()
        self.sheet, self.about = "", ""
        """The open sheet, and what it is about, such as a combatant's number."""
        self.drafts: list[Combatant] = []
        """Newcomers who have been described, and have yet to arrive."""
        self.pasted: tuple[Any, ...] = ()
        self.undone: dict[tuple[object, ...], Step] = {}
        """Steps that were undone, so that their dice can be used again."""
        self.refused: tuple[Step, ...] = ()
        """The steps that the GM may allow anyway."""
        self.binned: tuple[str, tuple[object, ...]] | None = None
        """The party that was last deleted or replaced."""
        self.spells: dict[str, dict[str, str]] = {}
        """What was typed of each caster's spell, for its later actions."""
        self.shelf: list[dict[str, Any]] = []
        self.unreadable: tuple[str, object] | None = None
        """Why a stored fight cannot be opened at all, and that record."""

    @property
    def fight(self) -> Fight:
        return self.saved.fight

    @property
    def with_dice(self) -> bool:
        """Unless the GM has chosen, a fight rolls dice if anyone in it has a score to roll against."""
        if self.saved.head.mode:
            return self.saved.head.mode == "dice"
        return any(each.ws is not None or each.bs is not None for each in self.saved.line_up)

    def open(self, sheet: str = "", about: str = "") -> None:
        self.sheet, self.about = sheet, about

    def play(self, *steps: Step, amends: bool = False) -> None:
        self.refused = () if amends else steps
        self.saved.play(*steps, amends=amends)
        self.moved_on()

    def moved_on(self) -> None:
        self.intent, self.refused = Intent(), ()
        self.open()

    def phase(self) -> int | None:
        """The phase on show, where the engine's clock has yet to reach it. That clock waits for the next step."""
        fight = self.fight
        if fight.phase == OPENING or in_exchange(fight):
            return None
        slot = next(ladder.upcoming(fight), None)
        phase = self.intent.phase or (slot.phase if slot else 1)
        return phase if phase < fight.phase else None

    def ahead(self) -> Fight:
        """The fight with its clock at the phase on show."""
        if (phase := self.phase()) is None:
            return self.fight
        fight = self.fight.copy()
        ladder.move_clock(fight, None, phase)
        return fight


def in_exchange(fight: Fight) -> bool:
    """Whether a blow, a counter or a parting blow is waiting for an answer."""
    blow = fight.blow
    awaited = blow is not None and blow.victim is not None and blow.stage in ("open", "through")
    return awaited or fight.flank is not None or bool(fight.leaving and fight.leaving.foes)


class Tap:
    """One ask. It notes which fields were read, so that the page keeps whatever else is half typed."""

    def __init__(self, ask: Ask) -> None:
        self.ask, self.used = ask, set[str]()
        self.verb, _, self.argument = ask.press.partition(":")
        self.out: dict[str, Any] = {}
        """Errands for the page: a download, a link to follow, parties to store."""
        self.message, self.problem = "", ""

    def __getitem__(self, field: str) -> str:
        self.used.add(field)
        return self.ask.fields.get(field, "").strip()

    def starting(self, prefix: str) -> Iterator[tuple[str, str]]:
        """The fields whose names start with `prefix`, by the rest of their names."""
        for field in self.ask.fields:
            if field.startswith(prefix):
                yield field.removeprefix(prefix), self[field]

    @property
    def parties(self) -> str:
        return str(self.out.get("parties") or self.ask.data.get("parties") or "")
