"""Rendering the templates in templates/odds/."""

from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.odds import words
from wfrp_phases.views.render import render


def draw(template: str, book: Rulebook, root: str, /, **context: object) -> str:
    return render(f"odds/{template}.html", book=book, root=root, words=words, **context)
