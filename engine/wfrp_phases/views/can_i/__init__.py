"""Can I? One moment of a fight, and the engine's answer on everything that a fighter might do in it."""

from wfrp_phases.combat.kit import EMPTY_HAND
from wfrp_phases.rulebook.records import read
from wfrp_phases.views.can_i.moment import Impossible
from wfrp_phases.views.can_i.question import HERO, Question, question_from
from wfrp_phases.views.can_i.verdicts import Answer, Move, answers, moves
from wfrp_phases.views.changes import Changes
from wfrp_phases.views.ladder import ladder_html, rungs
from wfrp_phases.views.render import render
from wfrp_phases.views.tool import Ask, Reply


def answer(ask: Ask) -> Reply:
    """The press `arguments` answers the `topics` in `Ask.data` instead, for a table with rulings of its own."""
    book = ask.book
    if ask.press == "arguments":
        from wfrp_phases.views.can_i.arguments import Topic, arguments_html

        return Reply(arguments_html(book, read(tuple[Topic, ...], ask.data["topics"]), ask.rulings))
    changes, known = Changes(ask.fields, ask.press), moves(book)
    asked = changes.choice("ask", f"Can {HERO}…", {name: move.title for name, move in known.items()}, "parry")
    (asking,) = changes.controls()
    question, form = question_from(book, changes)
    offered = {name: move for name, move in known.items() if name == asked or _has_the_means(question, move)}
    found: dict[str, Answer] = {}
    try:
        if mistakes := [control.fault for part in form.values() for control in part if control.fault]:
            raise Impossible(mistakes[0])
        fight, found = answers(book, question, ask.rulings, offered)
        shown = [rung for rung in rungs(fight) if rung.name == HERO]
        ladder, impossible = ladder_html([*shown[:1], *(rung._replace(tags=()) for rung in shown[1:])]), None
    except Impossible as fault:
        ladder, impossible = "", fault
    groups = {
        "Against the blow": _rows({name: found[name] for name in found if offered[name].defends}, offered),
        f"{HERO}’s own actions, in phase {question.now}": _rows(
            {name: found[name] for name in found if not offered[name].defends}, offered
        ),
    }
    html = render(
        "can_i/checker.html",
        book=book,
        asking=asking,
        move=known[asked],
        headline=found.get(asked),
        impossible=impossible,
        form=form,
        ladder=ladder,
        groups=list(groups.items())[:: -1 if question.blow == "none" else 1],
        changed=bool(changes.made),
    )
    return Reply(html, changes.made)


def _has_the_means(question: Question, move: Move) -> bool:
    """Ways to pay with what the hero does not carry would only crowd the list."""
    if move.step.pay == "off-hand":
        return question.hero.off_hand != EMPTY_HAND
    return bool(question.hero.fortune) or "fortune" not in (move.step.pay, move.step.do)


def _rows(found: dict[str, Answer], offered: dict[str, Move]) -> list[tuple[list[Move], Answer]]:
    """Moves with the very same answer share a row. Each yes comes before any no."""
    rows: list[tuple[list[Move], Answer]] = []
    for name, answer in found.items():
        if alike := next((titles for titles, other in rows if other == answer), None):
            alike.append(offered[name])
        else:
            rows.append(([offered[name]], answer))
    return sorted(rows, key=lambda row: not row[1].verdict.allowed)
