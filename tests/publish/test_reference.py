"""The built reference holds every rule, and the pages' sources hold none."""

import json
import re
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import jsonschema
import pytest
import yaml

from harness.rule_folders import guide_files
from wfrp_phases.rulebook.layers import rule_files
from wfrp_phases.site import PROJECT

DOCS = PROJECT / "docs"
RULE_PAGES = [*DOCS.glob("rules/*.md"), *DOCS.glob("gm-screen/*.md"), DOCS / "index.md", DOCS / "rulings.md"]
RULE_PAGES.append(DOCS / "guides/playing.md")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.ids, self.links, self.cards = [], [], set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.ids += [attributes["id"]] if "id" in attributes else []
        self.links += [attributes["href"]] if tag == "a" and "href" in attributes else []
        self.cards |= {(kind, attributes[f"data-{kind}"]) for kind in ("rule", "term") if f"data-{kind}" in attributes}


@cache
def page_at(file):
    return Page(file.read_text("utf-8"))


def leads_somewhere(site, link):
    parts = urlsplit(link)
    file = site / unquote(parts.path).removeprefix("/wfrp/")
    file = file / "index.html" if file.is_dir() else file
    inside = parts.path.startswith("/wfrp/") and file.is_file()
    return inside and (
        not parts.fragment or parts.path.startswith("/wfrp/tools/") or parts.fragment in page_at(file).ids
    )


def test_every_rule_has_one_permanent_link_and_is_found_by_search(book, built_site):
    index = json.loads((built_site / "search/search_index.json").read_bytes())
    titles = {entry["location"]: entry["title"] for entry in index["docs"]}
    for rule in book.rules.values():
        assert page_at(built_site / rule.address.partition("#")[0] / "index.html").ids.count(rule.id) == 1
        assert titles[rule.address].replace("&#x27;", "'") == rule.title


def test_a_tools_controls_stay_out_of_search(built_site):
    index = json.loads((built_site / "search/search_index.json").read_bytes())
    assert "why?" in (built_site / "examples/bruno/index.html").read_text("utf-8")
    examples = [entry for entry in index["docs"] if entry["location"].startswith("examples/")]
    assert [entry["location"] for entry in examples if "why?" in entry["text"]] == []


def test_every_link_leads_somewhere(built_site):
    cards = json.loads((built_site / "rules/cards.json").read_bytes())
    pages = {f"/wfrp/{file.relative_to(built_site)}": page_at(file) for file in built_site.rglob("index.html")}
    pages["/wfrp/rules/cards/"] = Page("".join([*cards["rule"].values(), *cards["term"].values()]))
    links = {urljoin(at, link) for at, page in pages.items() for link in page.links if not urlsplit(link).scheme}
    assert [link for link in links if not leads_somewhere(built_site, link)] == []
    assert [id for page in pages.values() for kind, id in page.cards if id not in cards[kind]] == []


@pytest.mark.parametrize("page", RULE_PAGES, ids=lambda page: page.name)
def test_a_page_holds_no_rule_text_and_no_number(book, page):
    def runs(text):
        words = re.findall(r"[\w']+", text.casefold())
        return set(zip(*(words[at:] for at in range(5)), strict=False))

    source = page.read_text("utf-8")
    assert runs(source) & {run for rule in book.rules.values() for run in runs(rule.text) | runs(rule.brief)} == set()
    assert re.findall(r"\d", re.sub(r"</?h\d>|2nd edition|A4|boost: 2", "", source)) == []


def validator(site, name):
    schema = json.loads((site / f"schemas/{name}.json").read_bytes())
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def as_an_editor_reads(text):
    return yaml.safe_load(re.sub(r"(?<=[ \[])0+(?=\d)", "", text))  # PyYAML alone takes 08 for text


def test_the_rule_schema_accepts_our_files_and_the_guides(built_site):
    rules = validator(built_site, "rules")
    for text in [*(path.read_text("utf-8") for path, _ in rule_files(PROJECT / "rules")), *guide_files().values()]:
        rules.validate(as_an_editor_reads(text))


def test_the_fight_schema_accepts_every_example(built_site):
    fights, examples = validator(built_site, "fight"), list((PROJECT / "rules/examples").glob("*.yaml"))
    assert examples
    for example in examples:
        fights.validate(as_an_editor_reads(example.read_text("utf-8")))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rules", "rules: [{replaces: phase-roll, numbers: {phase_dice: 12}}]"),
        ("rules", "rules: [{id: x, weapon: {damage: lots}}]"),
        ("rules", "foes: [{name: Rat, agility: 3}]"),
        ("fight", "combatants: [{name: Bruno}]"),
        ("fight", "{combatants: [], rulings: {no-such-switch: true}}"),
        ("fight", "{combatants: [], steps: [{do: parry, roll: maybe}]}"),
    ],
)
def test_a_schema_flags_a_mistake(built_site, name, text):
    assert not validator(built_site, name).is_valid(as_an_editor_reads(text))
