"""The worked examples: each one's page, their index, and the links beside the rules."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from wfrp_phases.formats.fight_file import FightFile, fight_data, read_fight
from wfrp_phases.publish.macros.here import Here, named
from wfrp_phases.publish.macros.tools import tool
from wfrp_phases.rulebook.document import Document
from wfrp_phases.rulebook.records import read
from wfrp_phases.views.example import telling_switches

__all__ = ["example", "example_index", "example_link"]


class Listing(NamedTuple):
    name: str
    title: str
    about: list[str]
    """Its paragraphs. The first sums it up, and the rest are notes."""


def example(here: Here, name: str) -> str:
    listings = [listing for group in _by_chapter(here).values() for listing in group]
    at = named("example", name, {listing.name: at for at, listing in enumerate(listings)})
    file = read_fight(_files(here)[name].read_bytes(), f"rules/examples/{name}.yaml", here.book)
    data = {"fight": fight_data(file._replace(about="")), "switches": telling_switches(here.book, file)}
    return here.render(
        "example/page.html",
        listing=listings[at],
        following=listings[at + 1 : at + 2],
        shows=[rule for rule in here.book.rules.values() if name in rule.beside.get("example_link", ())],
        tool=tool(here, "example", data=data),
    )


def example_index(here: Here) -> str:
    return here.render("example/index.html", groups=_by_chapter(here))


def example_link(here: Here, name: str) -> str:
    path = named("example", name, _files(here))
    return here.render("example/link.html", listing=_listing(name, path.read_bytes()))


def _files(here: Here) -> dict[str, Path]:
    return {path.stem: path for path in sorted((here.site / "rules/examples").glob("*.yaml"))}


@lru_cache(maxsize=256)  # every example's page lists them all
def _listing(name: str, content: bytes) -> Listing:
    file = read(FightFile, Document(content, f"rules/examples/{name}.yaml").data)
    return Listing(name, file.title or name, [line for line in file.about.splitlines() if line.strip()])


def _by_chapter(here: Here) -> dict[str, list[Listing]]:
    """Each example under the chapter of the first rule that links to it."""
    left = {name: _listing(name, path.read_bytes()) for name, path in _files(here).items()}
    groups = {}
    for chapter in here.book.chapters.values():
        rules = [here.book.rules[rule] for section in chapter.sections.values() for rule in section.rules]
        names = [name for rule in rules for name in rule.beside.get("example_link", ())]
        groups[chapter.title] = [left.pop(name) for name in names if name in left]
    return {title: group for title, group in {**groups, "More examples": list(left.values())}.items() if group}
