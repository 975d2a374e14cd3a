"""The state of a fight. It holds no log, so a step costs the same in any round."""

from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from wfrp_phases.combat.kit import Arm, Kit, Parts, parts
from wfrp_phases.combat.notes import Note, Refused
from wfrp_phases.combat.steps import Mark, Roll
from wfrp_phases.rulebook.mechanics import Switches
from wfrp_phases.rulebook.model import Rulebook

if TYPE_CHECKING:
    from wfrp_phases.combat.rolls import Needs

T = TypeVar("T")

OPENING = 10**9
"""The clock before a round's first phase, so that a boost can still put someone on top."""
SWIFT = -1
"""The `nth` of a Swift action's slot."""


class Slot(NamedTuple):
    """A place on the ladder. `who` and `nth` stay the same when its phase changes."""

    phase: int
    who: int
    nth: int


class Debt(NamedTuple):
    """The one action borrowed from the next round. Its phase is fixed here, so no boost can shorten the lock."""

    nth: int
    phase: int
    locks: bool
    use: str
    pursuit: str


class Begun(NamedTuple):
    """A full action or a spell that is under way."""

    action: str
    done: int
    length: int


class Blow(NamedTuple):
    """The latest blow. It outlives its exchange, so that a late defence can be told why it is refused."""

    attacker: int
    victim: int | None
    """None where the table keeps no targets: whoever answers the blow is its victim."""
    kind: str
    """The id of the action or rule that struck it."""
    arm: Arm
    roll: int | None
    confirm: int | None
    """The attack's target number, which Ulric's Fury tests again."""
    stage: Literal["open", "through", "unrecorded", "missed", "stopped", "taken"]
    """`open` awaits a defence, `through` has beaten one, and `unrecorded` met one whose result was not given."""
    missile: bool = False
    feint: bool = False
    hidden: bool = False
    declared: str = ""
    footing: Literal["", "flat", "feinting"] = ""
    """How a counter finds its victim."""


class Flank(NamedTuple):
    """A dodger at the attacker's side, with one chance to counter."""

    who: int
    foe: int
    feinted: bool
    declared: bool
    overreached: bool
    """The dodger is a feinter who spent the last attack on this dodge."""


class Leaving(NamedTuple):
    """Someone walking out of a melee, and the foes still owed a parting blow."""

    who: int
    foes: frozenset[int]
    covered: bool
    """The move's one dodge is still to come."""
    dodge: Roll | None


class Fighter:
    """A combatant in play. Every value is immutable, so a shallow copy is a whole one."""

    def __init__(self, number: int, kit: Kit) -> None:
        profile = kit.profile
        self.number, self.kit, self.name = number, kit, kit.name
        self.presence: Literal["awaited", "here", "gone"] = "awaited"
        self.wounds, self.fortune, self.out = profile.w, profile.fortune, False
        self.phases: tuple[int, ...] = ()
        self.standing: tuple[int, ...] = ()
        """The phases of the rounds to come."""
        self.rank = self.standing_rank = (-profile.ag, number)
        """The order within a phase: Agility as it was at the roll, then the roll-off."""
        self.rerolled = False
        self.marks: tuple[Mark, ...] = ()
        self.uses: tuple[str, ...] = ()
        """The rule that each action went on."""
        self.pursuit: str | None = None
        """What all of this round's spent actions count as: None before the first, empty once they differ."""
        self.swift_gone = False
        self.lock = self.lock_nth = 0
        self.debt: Debt | None = None
        self.off_hand_used = self.attacks = self.readies = 0
        self.loading = 0
        """Actions still needed to load the missile weapon."""
        self.jammed = self.tired = False
        self.begun: Begun | None = None
        self.prepared = ""
        """The aiming or channelling that the next action may use."""
        self.conditions: tuple[tuple[str, int | None], ...] = ()
        """Each with its rounds left, if it is timed."""
        self.unable = ""
        """The condition that takes away all actions, if there is one."""
        self.engaged: frozenset[int] = frozenset()
        self.last_target: int | None = None

    def copy(self) -> "Fighter":
        twin = object.__new__(Fighter)
        twin.__dict__ = self.__dict__.copy()
        return twin

    @property
    def fighting(self) -> bool:
        return self.presence == "here" and not self.out

    @property
    def actions_left(self) -> int:
        return self.marks.count("ready") + self.marks.count("held")

    def mark(self, nth: int, mark: Mark, use: str = "") -> None:
        self.marks = put(self.marks, nth, mark)
        if use:
            self.uses = put(self.uses, nth, use)

    def first(self, mark: Mark) -> int | None:
        """The highest action with this mark."""
        found = None
        for nth, each in enumerate(self.marks):
            if each == mark and (found is None or self.phases[nth] > self.phases[found]):
                found = nth
        return found

    def by_phase(self) -> list[int]:
        return sorted(range(len(self.phases)), key=lambda nth: -self.phases[nth])


class Fight:
    def __init__(self, book: Rulebook, ruled: Switches) -> None:
        self.book, self.numbers, self.ruled = book, book.numbers, ruled
        self.fighters: list[Fighter] = []
        self.names: dict[str, int] = {}
        self.round, self.phase = 1, OPENING
        self.ladder: tuple[Slot, ...] = ()
        self.passed = 0
        """How many of the ladder's slots lie behind the clock."""
        self.blow: Blow | None = None
        self.tested: Needs | None = None
        """The test that the latest attack rolled. None where it could not miss."""
        self.flank: Flank | None = None
        self.leaving: Leaving | None = None
        self.events: list[Note] | None = None
        """Where the current step's events go. None plays in silence, which is quicker."""
        self.overruled = False

    def copy(self) -> "Fight":
        twin = object.__new__(Fight)
        twin.__dict__ = self.__dict__.copy()
        twin.fighters, twin.events = [fighter.copy() for fighter in self.fighters], None
        return twin

    def named(self, name: str) -> Fighter:
        return self.fighters[self.names[name]]

    def locked(self, fighter: Fighter) -> bool:
        return 0 < fighter.lock <= self.phase or (fighter.debt is not None and fighter.debt.locks)

    def plight(self, fighter: Fighter, field: str) -> Parts:
        """The modifiers to `field` from a fighter's conditions."""
        if not fighter.conditions:
            return ()
        return parts(tuple((each, self.book.conditions[each].effect) for each, _ in fighter.conditions), field)

    def suffers(self, fighter: Fighter, field: str) -> str:
        """The first of a fighter's conditions that has `field` set, else an empty text."""
        for each, _ in fighter.conditions:
            if getattr(self.book.conditions[each], field):
                return each
        return ""

    def tell(self, saying: str, **facts: object) -> None:
        if self.events is not None:
            self.events.append(Note(saying, facts))

    def forbid(self, why: Note | None) -> None:
        """Refuses the step if there is a reason to, unless the GM allows it anyway."""
        if why is None:
            return
        if not self.overruled:
            raise Refused(why, waivable=True)
        self.tell("gm-call.allowed", why=why.text(self.book))


def put(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[at] = item
    return tuple(changed)
