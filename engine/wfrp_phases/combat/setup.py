"""Who is in a fight, as a fight file lists them."""

from typing import Literal, NamedTuple

Tactic = Literal["none", "parry", "riposte", "dodge", "counter"]


class Armour(NamedTuple):
    head: int = 0
    arms: int = 0
    body: int = 0
    legs: int = 0


class CustomWeapon(NamedTuple):
    """A weapon of the GM's own. What is left out comes from the weapon that it is `like`, else the default one."""

    name: str = ""
    like: str = ""
    group: str | None = None
    damage: int | None = None
    adds_strength: bool | None = None
    range: tuple[int, ...] | None = None
    reload: int | None = None
    qualities: tuple[str, ...] | None = None
    off_hand_parry: bool | None = None
    untrained: bool = False


class Tactics(NamedTuple):
    """How the odds play this combatant."""

    defence: Tactic = "parry"


class Combatant(NamedTuple):
    """A profile. A number that is None is unknown, and is never guessed."""

    name: str
    ag: int
    side: str = ""
    ws: int | None = None
    bs: int | None = None
    s: int | None = None
    t: int | None = None
    wp: int | None = None
    a: int = 1
    w: int | None = None
    m: int = 4
    mag: int | None = None
    fortune: int = 0
    armour: int | Armour = 0
    weapon: str | CustomWeapon = ""
    off_hand: str | CustomWeapon = ""
    skills: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    tactics: Tactics = Tactics()
    conditions: tuple[str, ...] = ()
    actions: int | None = None
    """The GM's override for a monster: this many rolled actions, and its A left as it is."""
    npc: bool = False
    out_at_zero: bool = False
    arrived: bool = True
