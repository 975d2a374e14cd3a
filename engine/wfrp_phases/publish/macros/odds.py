"""The standard charts of the odds, worked out at build time and set beside the rules that they explain."""

from urllib.parse import urlencode

from wfrp_phases.publish.macros.here import Here, named
from wfrp_phases.views.odds import words
from wfrp_phases.views.odds.standard import CHARTS

__all__ = ["odds_chart"]


def odds_chart(here: Here, name: str) -> str:
    sheets, figures = named("odds chart", name, CHARTS)(here.book)
    query = urlencode({f"{key}{at}": value for at, sheet in enumerate(sheets, 1) for key, value in sheet.items()})
    return here.render("odds/standard.html", name=name, words=words, root=here.root, query=query, **figures)
