"""What a page asks of a live tool, and what the tool answers.

A tool is a module of this package with `answer(ask: Ask) -> Reply`. The same function renders the page's first HTML
at build time and every later state in the browser.
"""

import json
from importlib import import_module
from typing import Any, NamedTuple

from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.render import render


class Ask(NamedTuple):
    book: Rulebook
    fields: dict[str, str] = {}  # noqa: RUF012
    """The tool's named controls or, on opening, the address's query."""
    press: str = ""
    """The `data-press` of the button that asked, if one did."""
    rulings: dict[str, bool] = {}  # noqa: RUF012
    """The table's switches, by ruling id."""
    root: str = ""
    """The site's root, ending in a slash, for links."""
    opening: bool = False
    data: dict[str, Any] = {}  # noqa: RUF012
    """Whatever JSON the tool and its page pass between them."""


class Reply(NamedTuple):
    html: str
    """The whole view. Empty leaves the page as it is."""
    query: dict[str, str] | None = None
    """What the address should hold. None leaves it alone."""
    data: dict[str, Any] | None = None
    error: str = ""
    """A message to show above the view."""


def consult(tool: str, ask: Ask) -> Reply:
    reply: Reply = import_module(f"{__package__}.{tool.replace('-', '_')}").answer(ask)
    return reply


def embed(tool: str, ask: Ask) -> str:
    """A tool as it sits in a page: complete without Python, and ready for the scripts to bring to life."""
    reply = consult(tool, ask)
    opening = json.dumps({"fields": ask.fields, "data": ask.data}, separators=(",", ":"))
    return render("tool.html", tool=tool, opening=opening, view=reply.html)
