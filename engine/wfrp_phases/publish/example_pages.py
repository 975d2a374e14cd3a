"""A page for each file in rules/examples/, so that a new example needs none written."""

import json
from html import escape
from pathlib import Path

from wfrp_phases.formats.examples import check_examples
from wfrp_phases.rulebook.model import Rulebook


def example_pages(book: Rulebook, site: Path) -> dict[str, str]:
    """Markdown by path under docs/. Raises `Unreadable` for an example that no longer holds."""
    pages = {}
    for name, example in check_examples(book, site / "rules/examples").items():
        title = escape(example.title or name).replace("{", "&#123;")  # the macros plugin renders titles too
        front = f"title: {json.dumps(title)}\nhide: [navigation, toc, footer]"
        pages[f"examples/{name}.md"] = f"---\n{front}\n---\n\n# {title}\n\n{{{{ example({json.dumps(name)}) }}}}\n"
    return pages
