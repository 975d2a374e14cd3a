"""What a table sets up or prints: its switches, the GM screen and the blank phase sheet."""

from wfrp_phases.publish.macros.here import Here
from wfrp_phases.publish.macros.summaries import rules_of

__all__ = ["gm_screen", "phase_sheet", "switchboard"]

_HIGH_AGILITY = 70
"""The sheet has a row for every phase that anyone this quick can roll, and spare rows for boosts."""


def switchboard(here: Here) -> str:
    switches = here.book.switches.answers()
    groups = {
        section.title: rules
        for section in here.book.chapters["rulings"].sections.values()
        if (rules := [here.book.rules[id] for id in section.rules if id in switches])
    }
    return here.render("reference/switchboard.html", groups=groups)


def gm_screen(here: Here, front: list[str]) -> str:
    """`front` is the chapters whose one-line rules fill the first side. The second has the tables and the rulings."""
    book = here.book
    panels = {}
    for id in front:
        if rules := [rule for rule in rules_of(book, id) if rule.brief]:
            panels[book.chapters[id].title] = rules
    return here.render("reference/screen.html", panels=panels)


def phase_sheet(here: Here) -> str:
    numbers = here.book.numbers
    return here.render("reference/phase-sheet.html", top=numbers.phase_die + _HIGH_AGILITY // numbers.agility_divisor)
