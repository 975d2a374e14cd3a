"""The browser's front door. Only strings cross to JavaScript, so no proxy can leak."""

import json
import pickle
import sys
import zlib
from contextlib import suppress
from importlib import import_module

from jinja2 import ModuleLoader

from wfrp_phases import views
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.render import environment
from wfrp_phases.views.tool import Ask, Reply, consult

_book: Rulebook


def start(rulebook: str, templates: str) -> None:
    """Takes the paths of the pickled, compressed rulebook and of the precompiled templates."""
    global _book
    with open(rulebook, "rb") as file:  # noqa: PTH123 (importing pathlib would slow the start)
        _book = pickle.loads(zlib.decompress(file.read()))
    environment.loader = ModuleLoader(templates)


def warm_up() -> None:
    """Imports every view and opens every tool, ahead of a memory snapshot."""
    from pkgutil import walk_packages

    for module in walk_packages(views.__path__, f"{views.__name__}."):
        # A view for static pages may need a library that the browser lacks, and a tool may need data from its page.
        with suppress(ImportError, LookupError, Unreadable):
            if opening := getattr(import_module(module.name), "answer", None):
                opening(Ask(_book, opening=True))


def resume() -> None:
    """Follows the restoring of a snapshot, which would otherwise roll the same dice on every visit."""
    if random := sys.modules.get("random"):
        random.seed()


def answer(tool: str, question: str) -> str:
    """A `Reply` as JSON, for an `Ask` as JSON. Whatever goes wrong comes back as a message."""
    try:
        reply = consult(tool, Ask(_book, **json.loads(question)))
    except Unreadable as fault:
        reply = Reply("", error=str(fault))
    except Exception:
        sys.excepthook(*sys.exc_info())  # to the console, for a fault report
        reply = Reply("", error="That did not work, through a fault in this site. Try again, or reload the page.")
    return json.dumps(reply._asdict())
