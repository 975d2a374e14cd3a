"""What a file in rules/ may hold. The docstrings are the help that an editor shows, by way of the JSON Schema."""

from typing import Literal, NamedTuple

from wfrp_phases.rulebook.mechanics import Action, Condition, Effect, Location, Modifier, Skill, Talent, Weapon

Block = Literal["action", "talent", "skill", "weapon", "quality", "condition", "modifier", "ruling"]
"""The blocks that make a rule one of a kind of thing."""


class RulingEntry(NamedTuple):
    """A gap in the rules and how it is settled. A switch has `default`, `if_yes` and `if_no` in place of `answer`."""

    question: str
    authors: str = ""
    """What the authors say."""
    answer: str = ""
    default: bool | None = None
    if_yes: str = ""
    if_no: str = ""
    why: str = ""
    affects: tuple[str, ...] = ()
    """Ids of the rules that it is shown beside."""
    close: bool = False
    """Marks a near call."""
    departs: str = ""
    """How the answer departs from the letter of a source."""


class RuleEntry(NamedTuple):
    """One rule. A new one has an `id` and a `title`. A change has `replaces`, and only what differs."""

    id: str = ""
    replaces: str = ""
    """The id of the rule to change."""
    title: str = ""
    text: str = ""
    """Markdown. `{phase_die}` reads a number, `[words](rule-id)` links to a rule, `[words](term:id)` to a term."""
    brief: str = ""
    """The rule in one line, for the GM screen and other summaries."""
    was: str = ""
    """What the core game does instead."""
    check: str = ""
    """What to look up in the rulebook, where a value is unconfirmed."""
    kind: Literal["rule", "advice", "note"] = "rule"
    source: str = ""
    section: str = ""
    """Where on the site the rule goes: a section from rules/contents.yaml."""
    needs: str = ""
    """A switch without which the rule is not in play."""
    aliases: tuple[str, ...] = ()
    """Other names that fight files and stat blocks may use."""
    careers: tuple[str, ...] = ()
    supplement_careers: tuple[str, ...] = ()
    beside: dict[str, tuple[str, ...]] | None = None
    """Diagrams, charts or examples to show with the rule, by kind."""
    numbers: dict[str, int] | None = None
    action: Action | None = None
    talent: Talent | None = None
    skill: Skill | None = None
    weapon: Weapon | None = None
    quality: Effect | None = None
    condition: Condition | None = None
    modifier: Modifier | None = None
    locations: tuple[Location, ...] = ()
    ruling: RulingEntry | None = None


class SourceEntry(NamedTuple):
    badge: str
    credit: str = ""


class SectionEntry(NamedTuple):
    title: str
    text: str = ""
    collects: tuple[Literal[Block, "other"], ...] = ()
    """A rule that names no section comes here if it has one of these blocks."""


class ChapterEntry(NamedTuple):
    title: str
    address: str
    """The page that shows the chapter, from the site's root."""
    sections: dict[str, SectionEntry]
    text: str = ""


class TermEntry(NamedTuple):
    title: str
    text: str
    rule: str = ""
    """The rule that says more."""


class RuleFile(NamedTuple):
    """A file of rules. Every part is optional."""

    source: str = ""
    """Whose rules these are. In a table's own folder, the table's."""
    section: str = ""
    """The section for each rule here that names none."""
    needs: str = ""
    """A switch without which the rules here are not in play."""
    rules: tuple[RuleEntry, ...] = ()
    sources: dict[str, SourceEntry] | None = None
    chapters: dict[str, ChapterEntry] | None = None
    terms: dict[str, TermEntry] | None = None
    """Glossary entries by id."""
    narration: dict[str, dict[str, str]] | None = None
    """What the engine says, by rule id and saying."""
    inert: tuple[str, ...] = ()
    """Skills and talents that change nothing in a fight."""
    foes: tuple[dict[str, object], ...] = ()
    """Stock foes, each written as a combatant in a fight file."""
