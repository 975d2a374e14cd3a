"""What the engine says: events, prices and refusals. Each cites a rule, and its words are in rules/narration/."""

from collections.abc import Iterable
from typing import NamedTuple

from wfrp_phases.rulebook.model import Rulebook


class Note(NamedTuple):
    saying: str
    """`rule-id.saying`. A `rule` among the facts cites that talent, action or condition instead."""
    facts: dict[str, object]

    @property
    def rule(self) -> str:
        return str(self.facts.get("rule") or self.saying.partition(".")[0])

    def text(self, book: Rulebook) -> str:
        return book.narration[self.saying].format(title=book.rules[self.rule].title, **self.facts)


def note(saying: str, **facts: object) -> Note:
    return Note(saying, facts)


class Refused(Exception):
    """The rules do not allow a step. Where it is `waivable`, the same step with `anyway` gets past this refusal."""

    def __init__(self, why: Note, waivable: bool = False) -> None:
        super().__init__(why.saying)
        self.why, self.waivable = why, waivable


def known(number: int | None, who: str, what: str) -> int:
    if number is None:
        raise Refused(note("unknown-numbers.needed", who=who, what=what))
    return number


def listed(items: Iterable[object]) -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} and {last}" if first else last


def noun(book: Rulebook, rule: str) -> str:
    """A rule's title as a bare noun inside a sentence: `The counter` is `counter`."""
    return book.rules[rule].title.lower().removeprefix("the ")
