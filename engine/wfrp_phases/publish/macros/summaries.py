"""Pages and tables that gather what the rules say elsewhere."""

from wfrp_phases.publish.macros.here import Here, named
from wfrp_phases.rulebook.model import Rule, Rulebook

__all__ = ["action_table", "careers", "changes", "credits", "glossary", "outline"]


def outline(here: Here, steps: dict[str, list[str]]) -> str:
    """Numbered steps, each a heading over the one-line forms of some rules."""
    rules = {heading: [named("rule", id, here.book.rules) for id in ids] for heading, ids in steps.items()}
    return here.render("reference/outline.html", steps=rules)


def action_table(here: Here) -> str:
    return here.render("reference/actions.html")


def changes(here: Here) -> str:
    book = here.book
    changed = {
        chapter.title: rules
        for id, chapter in book.chapters.items()
        if (rules := [rule for rule in rules_of(book, id) if rule.was])
    }
    own = [rule for rule in book.rules.values() if book.sources[rule.source].table]
    return here.render("reference/changes.html", changed=changed, own=own)


def careers(here: Here) -> str:
    talents: dict[str, list[Rule]] = {}
    for rule in here.book.rules.values():
        for career in (*rule.careers, *rule.supplement_careers):
            talents.setdefault(career, []).append(rule)
    core = {career for rule in here.book.rules.values() for career in rule.careers}
    return here.render("reference/careers.html", talents=dict(sorted(talents.items())), core=core)


def glossary(here: Here) -> str:
    return here.render("reference/glossary.html")


def credits(here: Here) -> str:
    return here.render("reference/credits.html")


def rules_of(book: Rulebook, chapter: str) -> list[Rule]:
    sections = named("chapter", chapter, book.chapters).sections.values()
    return [book.rules[id] for section in sections for id in section.rules]
