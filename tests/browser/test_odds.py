import json

import pytest
from playwright.sync_api import expect

from browser.checks import axe_violations, engine_ready, scrolls_sideways, small_targets
from browser.gm import GM
from harness.table import on
from wfrp_phases.combat.transition import start
from wfrp_phases.formats.fight_file import fight_from
from wfrp_phases.formats.links import packed
from wfrp_phases.odds.encounter import Encounter
from wfrp_phases.views.odds.words import encounter_sentence

PLAIN = "name1=Bruno&ws1=45&s1=35&t1=35&ag1=38&a1=2&w1=12&armour1=1&off1=dagger"
PLAIN += "&name2=Orc&ws2=35&s2=45&t2=45&ag2=25&w2=12&armour2=1"


def opened(page, site_url, rest=""):
    page.goto(f"{site_url}tools/odds/{rest}")
    return engine_ready(page).locator("#odds-sentence")


def finished(page):
    page.wait_for_selector("#odds-work:not(.stale) [data-done=yes]", timeout=120_000)


def test_the_first_answer_and_the_standard_charts_need_no_script(open_context, site_url):
    page = open_context(java_script_enabled=False).new_page()
    page.goto(f"{site_url}tools/odds/")
    expect(page.locator("#odds-sentence")).to_contain_text("Fencer is hit 20%")
    page.goto(f"{site_url}rules/parrying/")
    page.locator("[data-chart=riposte] summary").click()
    expect(page.locator("[data-chart=riposte] tr", has_text="22").first).to_contain_text("30%")


def test_an_exchange_follows_the_typing_and_the_address_keeps_it(page, site_url):
    sentence = opened(page, site_url)
    page.click("#sheet2 > summary")
    page.fill("#ws2", "")
    page.locator("#ws2").press_sequentially("90")
    expect(sentence).to_contain_text("Fencer is hit 4%")
    expect(page.locator("#ws2")).to_be_focused()
    page.select_option("#roll", "22")
    expect(page.locator("[data-tactic=riposte]")).to_contain_text("32.0%")
    page.reload()
    expect(engine_ready(page).locator("[data-tactic=riposte]")).to_contain_text("32.0%")


def test_a_duel_is_exact_and_follows_a_switch(page, site_url):
    opened(page, site_url, f"?{PLAIN}")
    page.click("#ask-duel")
    finished(page)
    expect(page.locator("[data-odds=duel]")).to_contain_text("80.87%")
    expect(page.locator(".odds-star")).to_have_count(2)
    page.evaluate(
        """localStorage.setItem("/wfrp/rulings", '{"parry-borrows-next-round": false}');
        dispatchEvent(new Event("rulings"))"""
    )
    expect(page.locator("[data-odds=duel]")).not_to_contain_text("80.87%")
    expect(page.locator("#odds-rulings")).to_contain_text("Borrowing")


def test_a_long_duel_gives_way_to_the_next_question(page, site_url):
    sentence = opened(page, site_url, f"?ask=duel&{PLAIN}")
    finished(page)
    for number in "12":
        page.click(f"#sheet{number} > summary")
        page.click(f"#more{number} > summary")
        page.fill(f"#actions{number}", "3")
        page.fill(f"#w{number}", "200")
    page.fill("#ws1", "")
    expect(sentence).to_have_text("The odds need Bruno’s WS.")


def test_an_encounter_sharpens_stops_and_goes_on(page, site_url):
    opened(page, site_url, f"?ask=encounter&fights=100000&{PLAIN}")

    def fights():
        return int(page.locator("[data-fights]").get_attribute("data-fights"))

    def passes(count):
        page.wait_for_function(f"document.querySelector('[data-fights]')?.dataset.fights > {count}")

    passes(100)
    page.get_by_role("button", name="Stop").click()
    page.wait_for_timeout(2500)
    stopped = fights()
    page.wait_for_timeout(1000)
    assert fights() == stopped
    page.get_by_role("button", name="Go on").click()
    passes(stopped)


def test_a_linked_fight_gives_the_same_figures_as_cpython(book, page, site_url):
    known = [on("Pip", 9, 4, side="Us", w=3), on("Orc", 8, 5, side="Them", w=3)]
    linked = {"combatants": [known[0], {**known[1], "t": None}]}
    sentence = opened(page, site_url, f"?fights=1000#fight={packed(linked)}")
    expect(sentence).to_have_text("The odds need Orc’s Toughness.")
    page.fill("#t2", "30")
    encounter = Encounter(start(book, fight_from({"combatants": known}, book).combatants, {}), 1)
    encounter.run(1000)
    finished(page)
    expect(sentence).to_have_text(encounter_sentence(encounter))
    page.get_by_role("button", name="Edit as a new line-up").click()
    expect(page.locator("#sheet2")).to_contain_text("Orc")
    assert "#" not in page.url


def test_the_tracker_hands_over_its_fight_in_mid_exchange(page, site_url):
    steps = [{"who": "Orc", "do": "attack", "target": "Pip", "roll": 20, "phase": 9}]
    pip = on("Pip", 8, 5, side="Us", w=0, tactics={"defence": "none"})
    gm = GM(page, site_url, {"combatants": [on("Orc", 9, 4, side="Them", w=0, ws=20), pip], "steps": steps})
    gm.tap("Menu").button("Odds from here").click()
    expect(page.locator("#odds-sentence")).to_contain_text("Victory goes to Them 100%")


def test_a_saved_party_joins_an_encounter(page, site_url):
    parties = json.dumps({"format": 1, "parties": {"Ours": [on("<b>Pip</b>", 5, 4), on("Inez", 6, 4)]}})
    page.add_init_script(f"localStorage.setItem('/wfrp/parties', {json.dumps(parties)})")
    opened(page, site_url, "?ask=encounter&fights=1000")
    page.select_option("#join", label="All of Ours")
    expect(page.locator("[data-odds=down]")).to_contain_text("<b>Pip</b>")
    page.click("#sheet1 > summary")
    page.get_by_role("button", name="Remove Raider").click()
    expect(page.locator(".odds-sheet strong")).to_have_text(["Fencer", "<b>Pip</b>", "Inez"])
    expect(page.locator("#ws1")).to_have_value("52")
    expect(page.locator("#weapon1")).to_have_value("rapier")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("query", ["", "?ask=duel&" + PLAIN + "&skill2=dodge-blow", "?ask=encounter&fights=1000"])
def test_it_suits_a_phone(phone, site_url, query, scheme):
    phone.emulate_media(color_scheme=scheme)
    opened(phone, site_url, query)
    if query:
        finished(phone)
    phone.evaluate("for (const fold of document.querySelectorAll('.tool details')) fold.open = true")
    assert (scrolls_sideways(phone), small_targets(phone), axe_violations(phone)) == (False, [], [])
