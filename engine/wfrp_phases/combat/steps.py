"""The commands of a fight. Each records its own dice, so a replay needs no seed."""

from typing import Literal, NamedTuple

from wfrp_phases.combat.setup import Armour, Combatant, CustomWeapon, Tactic

Roll = int | Literal["pass", "fail"]
"""A test die, or only its announced result. Where a step has no roll, the result went unrecorded."""

Pay = Literal["off-hand", "action", "held", "fortune"]
Mark = Literal["ready", "held", "spent", "sacrificed", "borrowed", "lost"]


class Edit(NamedTuple):
    """What the GM sets directly. Whatever is None stays as it is."""

    wounds: int | None = None
    fortune: int | None = None
    out: bool | None = None
    engaged: tuple[str, ...] | None = None
    phases: tuple[int, ...] | None = None
    marks: tuple[Mark, ...] | None = None
    """This round's actions, from the highest phase down."""
    attacks: int | None = None
    off_hand_used: bool | None = None
    locked_through: int | None = None
    """A phase, or 0 for no lock."""
    owes: bool | None = None
    loaded: bool | None = None
    side: str | None = None
    ws: int | None = None
    bs: int | None = None
    s: int | None = None
    t: int | None = None
    ag: int | None = None
    wp: int | None = None
    a: int | None = None
    w: int | None = None
    m: int | None = None
    mag: int | None = None
    armour: int | Armour | None = None
    weapon: str | CustomWeapon | None = None
    off_hand: str | CustomWeapon | None = None
    skills: tuple[str, ...] | None = None
    talents: tuple[str, ...] | None = None
    npc: bool | None = None
    out_at_zero: bool | None = None


class Standing(NamedTuple):
    """One combatant's part of the public summary of a fight."""

    wounds: int | None = None
    fortune: int | None = None
    phases: tuple[int, ...] | None = None
    actions_left: int | None = None
    locked: bool | None = None
    out: bool | None = None


class Expect(NamedTuple):
    """What an example says of a step. Only what is given is checked."""

    refused: str = ""
    """The rule that refuses this step. The fight then goes on without it."""
    says: tuple[str, ...] = ()
    """Sayings (`rule-id.saying`) or rule ids that are among the step's events."""
    combatants: dict[str, Standing] = {}  # noqa: RUF012


class Step(NamedTuple):
    """`formats.step_checks` lists the fields that each `do` takes."""

    do: str
    who: str = ""
    round: int | None = None
    phase: int | None = None
    target: str = ""
    roll: Roll | None = None
    reroll: Roll | None = None
    modifier: int = 0
    pay: Pay | None = None
    hidden: bool = False
    with_off_hand: bool = False
    attack_roll: Roll | None = None
    against: Roll | None = None
    move: int | None = None
    to: Literal["aside", "away", "flank"] | None = None
    dodge: Roll | None = None
    response: Tactic | None = None
    wounds: int | None = None
    damage: tuple[int, ...] = ()
    fury: Roll | None = None
    more: tuple[int, ...] = ()
    added: tuple[int, ...] = ()
    location: str = ""
    fights_on: bool = False
    action: int | None = None
    dice: tuple[int, ...] = ()
    casting_number: int | None = None
    actions: int | None = None
    weapon: str | CustomWeapon | None = None
    off_hand: str | CustomWeapon | None = None
    condition: str = ""
    rounds: int | None = None
    combatant: Combatant | None = None
    rolls: dict[str, tuple[int, ...]] = {}  # noqa: RUF012
    order: tuple[str, ...] = ()
    rulings: dict[str, bool] = {}  # noqa: RUF012
    set: Edit | None = None
    anyway: bool = False
    say: str = ""
    expect: Expect | None = None
