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

ROOT = "../../"
"""The way from a chapter, a tool or an example to the site's root. Links in compiled prose start with it."""


class Source(NamedTuple):
    """Whose rule it is."""

    badge: str
    html: str
    """The credit."""
    table: bool
    """True for a table's own layer."""


class Ruling(NamedTuple):
    """A gap in the sources and the project's reading of it. All wording is HTML."""

    question: str
    authors: str
    why: str
    answer: str
    """Empty for a switch, which has `if_yes` and `if_no`."""
    if_yes: str
    if_no: str
    argued: bool | None
    """The answer that `why` argues for, or None if this is no switch. `Rulebook.switches` has the site's default."""
    affects: tuple[str, ...]
    close: bool
    departs: str
    """How the project's answer departs from a source's letter, if it does."""


class Rule(NamedTuple):
    """`title` and `text` are plain text. `html`, `brief`, `was` and `check` are HTML."""

    id: str
    title: str
    text: str
    source: str
    html: str
    address: str
    """The permanent link, from the site's root."""
    section: str
    kind: str
    brief: str
    was: str
    """What the core game does instead."""
    check: str
    """What a GM should look up, where the project could not confirm a value."""
    careers: tuple[str, ...]
    supplement_careers: tuple[str, ...]
    aliases: tuple[str, ...]
    needs: str
    """A switch without which this rule is not in play."""
    beside: dict[str, tuple[str, ...]]
    replaced: str
    """The original's source, where a table has changed the rule."""
    rulings: tuple[str, ...]
    """Ids of the rulings that affect this rule."""
    ruling: Ruling | None


class Term(NamedTuple):
    title: str
    text: str
    html: str
    rule: str


class Section(NamedTuple):
    title: str
    html: str
    rules: tuple[str, ...]


class Chapter(NamedTuple):
    title: str
    html: str
    address: str
    sections: dict[str, Section]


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
    """Rule ids by the slug of each id, title and other name. An id wins a clash, then a rule with a mechanic."""
    inert: frozenset[str]
    """Slugs of the core skills and talents that change nothing in a fight."""
    narration: dict[str, str]
    """What the engine says, keyed `rule-id.saying`, with `{facts}` to fill in."""
    foes: dict[str, object]
    """Stock foes by name, each as a combatant in a fight file."""
    sources: dict[str, Source]
    chapters: dict[str, Chapter]
    terms: dict[str, Term]
