"""Following the guide to a table's own rules: a changed number reaches the pages, the engine and the browser."""

import json

import pytest
from playwright.sync_api import expect

from browser.checks import engine_ready
from harness.host import Host
from harness.rule_folders import guide_files, rules_with
from harness.sites import build, run

ODD = "<b>{{ x }}</b> *y* {#z}"
FIGHT = """
combatants:
  - {name: Ulla, ag: 47, ws: 30, dice: [12, 11], weapon: Tuck, skills: [Dodge Blow], talents: [Swift Skirmisher]}
  - {name: Orc, ag: 59, ws: 40, w: 9, dice: [12, 1]}
steps:
  - {phase: 17, who: Orc, do: attack, target: Ulla, roll: 10}
  - {who: Ulla, do: dodge, roll: 10, to: flank}
  - {who: Ulla, do: counter, roll: 50}
  - {who: Orc, do: take, wounds: 1}
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table") / "our-site"
    assert run("new", folder).returncode == 0
    four = {name: text for name, text in guide_files().items() if not name.endswith("more.yaml")}
    assert len(four) == 4
    rules_with(
        folder, {**four, "our-table/odd.yaml": json.dumps({"rules": [{"id": "odd", "title": ODD, "text": "<i>"}]})}
    )
    return folder


@pytest.fixture(scope="module")
def url(source):
    with Host({"/wfrp/": build(source, source.parent / "built")}) as host:
        yield host.url()


def test_the_engine_follows(source):
    """Ulla rolls a 12, and her counter hits on 50 only with +20."""
    (source / "fight.yaml").write_text(FIGHT, "utf-8")
    played = run("play", "fight.yaml", "--json", cwd=source)
    assert played.returncode == 0, played.stdout + played.stderr
    assert json.loads(played.stdout)["combatants"]["Ulla"]["phases"] == [16, 15]
    assert run("check", cwd=source).returncode == 0


def test_the_pages_follow(page, url):
    for path, within, words in [
        ("", ".outline", "1d12 + your Agility bonus"),
        ("rules/timing/", "#phase-roll + .rule", "Our table Changed from Whymme Roll 1d12"),
        ("rules/dodging/", "#counter + .rule", "+20 WS"),
        ("rules/dodging/", ".flank-diagram", "+20 WS"),
        ("rules/talents/", "#swift-skirmisher + .rule", "you may move on phase 1"),
        ("rules/careers/", "tr:has-text('Outrider')", "Swift Skirmisher"),
        ("rules/weapons/", "tr:has(#estoc)", "Armour Piercing. Fencing group."),
        ("gm-screen/", ".screen", "A round of missile work"),
    ]:
        page.goto(url + path)
        expect(page.locator(within)).to_contain_text(words)


def test_the_browsers_engine_follows(page, url):
    page.goto(url + "tools/phases/?ag=47&dice=12,11")
    expect(engine_ready(page).locator("#phases")).to_contain_text("16")


def test_a_tables_words_stay_text(page, url):
    page.goto(url + "rules/changes/")
    expect(page.locator("#odd")).to_contain_text(ODD)
    page.locator("a[data-rule=odd]").click()
    expect(page.locator("dialog h2")).to_have_text(ODD)
    expect(page.locator("dialog .rule")).to_have_text("<i>")


def test_a_bad_rule_fails_the_build_with_its_line(tmp_path):
    assert run("new", tmp_path / "site").returncode == 0
    rules_with(tmp_path / "site", {"mine/edit.yaml": "rules:\n  - replaces: parry\n    beside: {diagram: flnak}"})
    failed = run("build", "--out", tmp_path / "built", cwd=tmp_path / "site")
    assert failed.returncode != 0
    assert "rules/mine/edit.yaml, line 3: Unknown diagram “flnak”. The nearest is “flank”." in failed.stderr
    assert "Traceback" not in failed.stderr
