"""What a macro knows of the site and of the page that calls it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from wfrp_phases.rulebook.errors import unknown
from wfrp_phases.rulebook.model import ROOT, Rulebook
from wfrp_phases.rulebook.prose import signed
from wfrp_phases.views.render import render

T = TypeVar("T")


class Here(NamedTuple):
    book: Rulebook
    root: str
    """The page's way to the site's root, ending in a slash."""
    site: Path
    """The folder with mkdocs.yml and rules/."""
    macros: dict[str, Callable[..., str]]

    def render(self, template: str, /, **context: object) -> str:
        """Renders with `book` and `signed` to hand. Links that start from `ROOT` are made to suit this page."""
        html = render(template, book=self.book, signed=signed, **context)
        return html.replace(f'href="{ROOT}', f'href="{self.root}').strip()


def named(what: str, name: str, known: Mapping[str, T]) -> T:
    """What a page or a rule asks for by name, or an error that offers the nearest."""
    if name not in known:
        raise unknown(what, name, known)
    return known[name]
