"""The form, and the answer where it is quick."""

import json

from wfrp_phases.combat.notes import Refused
from wfrp_phases.odds.openings import NUMBERS
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.odds import exchange, saved, sheet
from wfrp_phases.views.odds.draw import draw
from wfrp_phases.views.odds.question import KINDS, read_question
from wfrp_phases.views.tool import Ask, Reply


def page(ask: Ask) -> Reply:
    """`Reply.data` has the fields of any `job` that is left for the second worker."""
    book, question = ask.book, read_question(ask)
    found, fault = None, ""
    if question.kind == "exchange":
        try:
            roll = question.settings["roll"]
            found = exchange.answered(book, question.pair(), question.rulings, roll, question.modifier())
        except (Unreadable, Refused) as problem:
            fault = problem.cause if isinstance(problem, Unreadable) else problem.why.text(book)
    # A sheet that a fault has opened must not shut while it is being put right.
    opened = {each.number for each in question.sheets if each.faults}
    opened.update(() if ask.press.startswith("remove") else ask.data.get("opened", ()))
    html = draw(
        "page",
        book,
        ask.root,
        question=question,
        answer=found,
        fault=fault,
        opened=opened,
        rulings=json.dumps(question.rulings),
        changed=[each for each, said in book.switches.answers().items() if question.rulings.get(each, said) != said],
        lists=_lists(book) | {"kinds": list(KINDS.items()), "shelves": saved.shelves(book, ask.data.get("parties"))},
    )
    query, link = question.query(), ask.data.get("fight") if question.moment else None
    job = None if question.kind == "exchange" else {"fields": query, "fight": link, "rulings": ask.rulings}
    return Reply(html, query, {"parties": ask.data.get("parties"), "fight": link, "job": job, "opened": sorted(opened)})


def _lists(book: Rulebook) -> dict[str, object]:
    """What the form offers."""
    title, weapons = {each: rule.title for each, rule in book.rules.items()}, book.weapons.items()
    skill, step, most = sheet.dodging_skill(book), book.numbers.mastery_step, book.numbers.mastery_most
    ranks = range(0, most + 1, step or most + 1) if skill else ()
    return {
        "scores": sheet.SCORES,
        "armour": sheet.ARMOUR,
        "needed": NUMBERS,
        "weapon": [("" if weapon.role == "default" else each, title[each]) for each, weapon in weapons],
        "off": [
            ("", "Nothing"),
            *((each, title[each]) for each, weapon in weapons if not (weapon.two_handed or weapon.role == "unarmed")),
        ],
        "skill": [("", "No"), *((f"{skill}+{rank}", f"Yes, +{rank}") if rank else (skill, "Yes") for rank in ranks)],
        "skill_title": title.get(skill, "Dodging"),
        "talents": [(each, title[each]) for each, talent in book.talents.items() if not talent.abolished],
        "held": lambda listed: title.get(listed) or _own_name(listed),
    }


def _own_name(listed: str) -> str:
    try:
        return str(json.loads(listed)["name"])
    except (ValueError, RecursionError, TypeError, KeyError):
        return "As given"
