"""Printed lists of skills, talents and weapons, matched with the rulebook's names."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from wfrp_phases.formats.statblocks.labels import DASH, NOTHING, folded
from wfrp_phases.rulebook.errors import quoted
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import slug

MOST_LETTERS = 200
"""No item is longer than this: it is prose."""

_BRACKET = r"\([^()]{0,200}\)"
_COMMA = re.compile(rf"{_BRACKET}|([,;•|\t]|\.(?!\S))")
_AND = re.compile(rf"{_BRACKET}|((?<!\S)(?:and|&|et|i|oraz|with|plus|\+(?! ?\d))(?!\S)|\n)", re.IGNORECASE)
_OR = re.compile(rf"{_BRACKET}|((?<!\S)(?:or|ou|lub|albo)(?!\S)|/)", re.IGNORECASE)
_BONUS = re.compile(r"\(?\+ ?(\d{1,3}) ?%?\)?")
_ITEM = re.compile(r"(?:(?:and|or|an?|the) )*([^(]*)(.*)", re.IGNORECASE)
_LINE_HYPHEN = re.compile(r"(?:(?<=[^\W\d])-|\xad)\n(?=[a-z])|\xad")


class Item(NamedTuple):
    printed: str
    name: str
    bracket: str
    bonus: int


def item_of(printed: str) -> Item:
    printed = " ".join(printed.split()).strip(f'.*" {DASH}')
    bonus = _BONUS.search(printed)
    name, bracket = _ITEM.findall(printed[:MOST_LETTERS])[0]
    return Item(printed, _BONUS.sub("", name).strip(" *:"), bracket.strip(), int(bonus[1]) if bonus else 0)


def listed(items: list[str]) -> str:
    """Someone's words, few enough to sit in a sentence."""
    more = f" and {len(items) - 12} more" if len(items) > 12 else ""
    return ", ".join(map(quoted, items[:12])) + more


def _key(name: str) -> str:
    return slug(folded(name)).replace("-", "")


class Vocabulary:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._inert = {_key(name) for name in book.inert}
        self._ids = {_key(name): rule for name, rule in book.aliases.items()}
        self._listable = {*book.weapons, *book.talents, *book.skills}
        for rule in (*book.weapons, *book.qualities, *book.talents, *book.skills):
            self._ids[_key(rule)] = self._ids[_key(self.title(rule))] = rule

    def title(self, rule: str) -> str:
        return self.book.rules[rule].title

    def find(self, name: str, table: Container[str]) -> str:
        """The id of the rule in `table` that goes by this name, or by its singular. Empty if there is none."""
        found = (self._ids.get(key, "") for key in (_key(name), _key(name).removesuffix("s")))
        return next((rule for rule in found if rule in table), "")

    def is_inert(self, item: Item) -> bool:
        return _key(item.name) in self._inert

    def knows(self, printed: str) -> bool:
        item = item_of(printed)
        whole = not item.bracket or item.bracket.endswith((")", "%", "0"))
        return whole and (self.is_inert(item) or bool(self.find(item.name, self._listable)))

    def choices(self, text: str) -> Iterator[list[Item]]:
        """Each entry of a list, as its alternatives: one, or several for `X or Y`."""
        for part in _split(_COMMA, _LINE_HYPHEN.sub("", text)):
            for entry in self._entries(part):
                alternatives = [entry] if self.knows(entry) else _split(_OR, entry)
                items = [item for item in map(item_of, alternatives) if any(map(str.isalpha, item.name))]
                if items and folded(items[0].printed) not in NOTHING:
                    yield items

    def _entries(self, part: str) -> Iterator[str]:
        """A line break may fall inside a name or between two, and some names hold an `and`: the longest wins."""
        cuts = [(0, 0), *(found.span() for found in _AND.finditer(part) if found[1]), (len(part), len(part))]
        at = 0
        while at < len(cuts) - 1:
            start, reach = cuts[at][1], range(min(at + 3, len(cuts) - 1), at + 1, -1)
            at = next((end for end in reach if self._holds_together(part[start : cuts[end][0]])), at + 1)
            yield part[start : cuts[at][0]]

    def _holds_together(self, text: str) -> bool:
        if len(text) > MOST_LETTERS or _OR.fullmatch(text.strip().rpartition(" ")[2].partition("(")[0]):
            return False
        return all(self.knows(each) and not _split(_AND, item_of(each).bracket)[1:] for each in _split(_OR, text))


def _split(separator: re.Pattern[str], text: str) -> list[str]:
    """Cut at each separator that is not within brackets."""
    parts, start = [], 0
    for found in separator.finditer(text):
        if found[1]:
            parts.append(text[start : found.start()])
            start = found.end()
    return [part for part in (*parts, text[start:]) if part.strip()]
