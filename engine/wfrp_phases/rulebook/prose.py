"""A rule's wording as HTML and plain text, with its numbers read in and its links followed."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from wfrp_phases.rulebook.errors import Unreadable, quoted, unknown
from wfrp_phases.rulebook.model import ROOT
from wfrp_phases.rulebook.records import slug

GLOSSARY = "rules/glossary/"

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable(["heading", "lheading", "image"])
_PLACEHOLDER = re.compile(r"(?<!\\)\{([^{}:]*)(?::([^{}]*))?\}")
_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Prose(NamedTuple):
    html: str
    text: str


class Target(NamedTuple):
    title: str
    address: str


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


class Writer:
    """`values` holds each loose number by name, and each number of a block as `rule-id.block.field`."""

    def __init__(self, values: dict[str, int], rules: dict[str, Target], terms: dict[str, Target]) -> None:
        self._values, self._rules, self._terms = values, rules, terms

    def paragraphs(self, words: str, rule: str = "") -> Prose:
        return self._finished(_MARKDOWN.parse(self._filled(words, rule)))

    def line(self, words: str, rule: str = "") -> Prose:
        return self._finished(_MARKDOWN.parseInline(self._filled(words, rule))) if words else Prose("", "")

    def _filled(self, words: str, rule: str) -> str:
        return _PLACEHOLDER.sub(lambda found: _formatted(self._value(found[1].strip(), rule), found[2] or ""), words)

    def _value(self, name: str, rule: str) -> int:
        for key in (name, f"{rule}.{name}"):
            if key in self._values:
                return self._values[key]
        raise unknown("placeholder", name, (key.removeprefix(f"{rule}.") for key in self._values))

    def _finished(self, tokens: list[Token]) -> Prose:
        lines = [token for token in tokens if token.type == "inline"]
        for line in lines:
            line.children = list(self._linked(line.children or []))
        text = " ".join(
            "".join(" " if part.type.endswith("break") else part.content for part in line.children or [])
            for line in lines
        )
        return Prose(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}).strip(), text)

    def _linked(self, tokens: list[Token]) -> Iterator[Token]:
        for at, token in enumerate(tokens):
            yield token
            link = unquote(str(token.attrs.get("href", "")))
            if token.type != "link_open" or link.startswith(("https://", "http://")):
                continue
            kind, targets = ("term", self._terms) if link.startswith("term:") else ("rule", self._rules)
            name = slug(link.removeprefix("term:"))
            if name not in targets:
                raise unknown(f"{kind} in a link:", name, targets)
            token.attrs = {"class": kind + "-link", "href": ROOT + targets[name].address, f"data-{kind}": name}
            if tokens[at + 1].type == "link_close":
                yield Token("text", "", 0, content=targets[name].title)


def _formatted(number: int, form: str) -> str:
    """`+` signs the number, `size` drops its sign, `words` spells it, and `yard/yards` counts with a noun."""
    words = _WORDS[abs(number)] if abs(number) < len(_WORDS) else str(abs(number))
    if "/" in form:
        return f"{words} {form.split('/', 1)[abs(number) != 1]}"
    forms = {"": str(number).replace("-", "−"), "+": signed(number), "size": str(abs(number)), "words": words}
    if form not in forms:
        raise Unreadable(f"Unknown number format {quoted(form)}. Choose from: +, size, words, or yard/yards.")
    return forms[form]
