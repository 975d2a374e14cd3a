"""The rulebook as the rest of the engine sees it."""

from typing import NamedTuple

from wfrp_phases.rulebook.mechanics import (
    Action,
    Condition,
    Effect,
    Location,
    Modifier,
    Numbers,
    Skill,
    Switches,
    Talent,
    Weapon,
)


class Rule(NamedTuple):
    id: str
    title: str
    text: str
    source: str


class Rulebook(NamedTuple):
    """Every table below `rules` is keyed by the id of the rule that states the entry."""

    fingerprint: str
    """Changes with any number or mechanic, and not with wording."""
    rules: dict[str, Rule]
    numbers: Numbers
    switches: Switches
    actions: dict[str, Action]
    talents: dict[str, Talent]
    skills: dict[str, Skill]
    weapons: dict[str, Weapon]
    qualities: dict[str, Effect]
    conditions: dict[str, Condition]
    modifiers: dict[str, Modifier]
    locations: tuple[Location, ...]
    aliases: dict[str, str]
    """Rule ids by the slug of each other name that a weapon, quality, talent, skill or action goes by."""
    inert: frozenset[str]
    """Slugs of the core skills and talents that change nothing in a fight."""
    narration: dict[str, str]
    """What the engine says, keyed `rule-id.saying`, with `{facts}` to fill in."""
    foes: dict[str, object]
    """Stock foes by name, each as a combatant in a fight file."""
