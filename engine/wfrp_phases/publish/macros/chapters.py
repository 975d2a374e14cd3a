"""The chapters of the reference: every rule under its own heading."""

import re

from wfrp_phases.publish.macros.here import Here, named
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.layers import Layers
from wfrp_phases.rulebook.model import Rule, Section

__all__ = ["chapter", "chapter_heading", "sections"]


def chapter(here: Here, id: str) -> str:
    return f"{chapter_heading(here, id)}\n\n{sections(here, id)}"


def chapter_heading(here: Here, id: str) -> str:
    found = named("chapter", id, here.book.chapters)
    return f"# {literal(found.title)}\n\n" + here.render("reference/lead.html", html=found.html)


def sections(here: Here, id: str) -> str:
    """Headings are Markdown, so that they reach the table of contents. All else is HTML."""
    found = named("chapter", id, here.book.chapters).sections
    return "\n\n".join(part for key, section in found.items() if section.rules for part in _section(here, key, section))


def literal(text: str) -> str:
    """Text that Markdown will leave as it is."""
    return re.sub(r"[^\w ,.?'’-]|_", lambda found: f"&#{ord(found[0])};", " ".join(text.split()))


def _section(here: Here, id: str, section: Section) -> list[str]:
    book = here.book
    rules = [book.rules[each] for each in section.rules]
    tabled = [rule for rule in rules if rule.id in book.weapons or rule.id in book.modifiers]
    parts = [f"## {literal(section.title)} {{#on-{id}}}"]
    parts.append(here.render("reference/section.html", section=section, rules=tabled))
    for rule in rules:
        if rule not in tabled:
            parts += [f"### {literal(rule.title)} {{#{rule.id} .rule-title}}", _rule(here, rule)]
    return parts


def _rule(here: Here, rule: Rule) -> str:
    beside = [_beside(here, rule, kind, name) for kind, names in rule.beside.items() for name in names]
    return here.render("reference/rule.html", rule=rule, beside=beside)


def _beside(here: Here, rule: Rule, kind: str, name: str) -> str:
    """Each kind of thing that can sit beside a rule is a macro that takes one name."""
    try:
        return named("kind of thing", kind, here.macros)(here, name)
    except Unreadable:
        with Layers(here.site / "rules").drafts[rule.id].at("beside", kind):
            raise
