"""The common arguments: questions from rules/arguments/, each answered as the checker would answer it."""

from pathlib import Path
from typing import NamedTuple

from wfrp_phases.rulebook.document import Document
from wfrp_phases.rulebook.errors import Place, Unreadable, unknown
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import read
from wfrp_phases.views.can_i.moment import Impossible
from wfrp_phases.views.can_i.question import question_from
from wfrp_phases.views.can_i.verdicts import Answer, answers, moves
from wfrp_phases.views.changes import Changes
from wfrp_phases.views.render import render


class Argument(NamedTuple):
    question: str
    ask: str
    """The move in question."""
    moment: dict[str, str]
    """The checker's fields, as in its address."""
    see: str = ""
    """The rule to read, where the engine's answer does not lead to it."""


class Topic(NamedTuple):
    title: str
    arguments: tuple[Argument, ...]


def read_topics(book: Rulebook, folder: Path) -> tuple[Topic, ...]:
    """One topic a file, in the order of their names."""
    topics = []
    for path in sorted(folder.glob("*.yaml")):
        document = Document(path.read_bytes(), "/".join(path.parts[-3:]))
        with document.located():
            topics.append(read(Topic, document.data))
            for at, argument in enumerate(topics[-1].arguments):
                _check(book, argument, ("arguments", at))
    return tuple(topics)


def _check(book: Rulebook, argument: Argument, place: Place) -> None:
    """The checker passes over what it does not know. In a file, that would be a wrong answer gone unnoticed."""
    if argument.ask not in moves(book):
        raise unknown("move", argument.ask, moves(book), (*place, "ask"))
    if argument.see and argument.see not in book.rules:
        raise unknown("rule", argument.see, book.rules, (*place, "see"))
    form = question_from(book, Changes(argument.moment))[1]
    controls = {control.name: control for part in form.values() for control in part}
    for name, value in argument.moment.items():
        at = (*place, "moment", name)
        if name not in controls:
            raise unknown("field", name, controls, at)
        if controls[name].fault:
            raise Unreadable(controls[name].fault, at)
        if controls[name].kind != "box" and controls[name].value != value.casefold():
            raise unknown(f"value for “{name}”:", value, controls[name].options or ("yes", "no"), at)


def settled(book: Rulebook, argument: Argument, rulings: dict[str, bool]) -> Answer | Impossible:
    """The answer without its chance, which rests on scores that the question does not give."""
    question = question_from(book, Changes(argument.moment))[0]
    try:
        found = answers(book, question, rulings, {argument.ask: moves(book)[argument.ask]})[1][argument.ask]
    except Impossible as impossible:
        return impossible
    verdict = found.verdict._replace(chance="")
    others = [each._replace(verdict=each.verdict._replace(chance="")) for each in found.reversals or found.otherwise]
    return Answer(verdict, [each for each in others if each.verdict != verdict])


def arguments_html(book: Rulebook, topics: tuple[Topic, ...], rulings: dict[str, bool]) -> str:
    shown = [(topic.title, [(each, settled(book, each, rulings)) for each in topic.arguments]) for topic in topics]
    return render("can_i/arguments.html", book=book, topics=shown, moves=moves(book))
