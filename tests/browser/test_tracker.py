"""The tracker in a browser: setting up, keys and focus, and keeping a fight through every mishap."""

import json
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from browser.checks import axe_violations, engine_ready, scrolls_sideways, small_targets
from browser.gm import GM
from harness.table import DODGER, FENCER, on

DUEL = {
    "title": "A duel",
    "combatants": [
        on("Inez", 6, 4, ag=35, fortune=2, off_hand="dagger", **FENCER, **DODGER),
        on("Orc", 9, 8, a=2, w=14, npc=True),
        on("Lurker", 7, 5, ag=20, npc=True, arrived=False),
    ],
}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def gm(phone, site_url):
    return GM(phone, site_url, DUEL).tap("Start the fight")


def test_set_up_with_a_saved_party_a_group_and_typed_dice(phone, site_url):
    gm = GM(phone, site_url)
    for name, agility in (("Inez", 47), ("Pip", 52), ("Arla", 41)):
        gm.fill("Name", name).fill("Agility", agility).tap("Add as player")
    phone.get_by_text("Save for next time").click()
    gm.fill("Name of the party or band", "Our heroes").tap("Save the players", "Menu", "New fight")

    gm.taps = 0
    gm.tap("+ Our heroes").fill("Name", "Rat × 4").fill("Agility", 25).tap("Add as NPC")
    for name, dice in (("Inez", 92), ("Pip", 33), ("Arla", 85)):
        gm.fill(f"Phase dice for {name}", dice)
    gm.fill("Name", "Half typ").tap("Roll for the NPCs")
    expect(phone.get_by_label("Name", exact=True)).to_have_value("Half typ")
    expect(phone.get_by_label("Phase dice for Inez")).to_have_value("9 2")
    gm.tap("Start the fight").sees("Inez is up").sees("Rat 4", within="#ladder")
    assert gm.taps <= 10

    gm.taps = 0
    gm.tap("Attack").sees("1 attack used", within="#ladder")
    assert (gm.taps, phone.locator(".pad").count()) == (1, 0)


def test_a_reload_in_mid_exchange_keeps_the_blow_the_lock_and_the_undo_history(gm):
    gm.roll(20, "Inez").roll(10, "Paid parry").roll(22, "Inez").roll(99, "Parry").tap("Undo")
    before = gm.ladder()
    assert gm.reload().sees("Inez is hit by Orc with 22", "locked until phase 6").ladder() == before
    gm.tap("Redo").sees("parry fails").tap("Undo", "Undo", "Undo").sees("Inez is hit by Orc with 20")


def test_a_reloaded_fight_shows_before_python_is_up(open_context, site_url):
    gm = GM(open_context().new_page(), site_url, DUEL).tap("Start the fight").roll(20, "Inez")
    gm.page.add_init_script("Worker = class extends EventTarget { postMessage() {} }")
    gm.page.reload()
    gm.sees("Inez is hit by Orc with 20")
    assert gm.page.locator("html").get_attribute("data-engine") is None


def test_a_dead_worker_is_restarted_with_the_fight_intact(open_context, site_url):
    gm = GM(open_context(expected=["worker died"]).new_page(), site_url, DUEL).tap("Start the fight").roll(20, "Inez")
    with gm.page.expect_worker():
        gm.page.workers[0].evaluate("setTimeout(() => { throw new Error('worker died') })")
    gm.settle().roll(10, "Parry").sees("Inez parries").sees("off-hand used", within="#ladder")


def test_a_second_tab_follows_the_first(gm, site_url):
    other = GM(gm.page.context.new_page(), site_url)
    gm.roll(20, "Inez")
    other.sees("Inez is hit by Orc").roll(10, "Parry")
    gm.sees("Inez parries")


def test_two_tabs_that_miss_each_other_both_keep_their_work(gm, site_url):
    deaf = gm.page.context.new_page()
    deaf.add_init_script("BroadcastChannel = class { postMessage() {} }")
    other = GM(deaf, site_url)
    gm.roll(20, "Inez")
    other.tap("Hold").sees("Both are kept", within="[data-notice]")
    gm.reload().sees("Orc attacks Inez", within="#undo")
    other.reload().sees("Orc holds", within="#undo").tap("Menu", "Saved fights")
    expect(deaf.locator("[data-do=open]")).to_have_count(2)


def test_full_storage_is_said_and_made_good_later(gm):
    gm.page.evaluate(
        """() => { window.put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") } }"""
    )
    gm.roll(20, "Inez").sees("full or blocked", within="[data-storage-warning]")
    assert "roll: 20" in gm.download("Export the fight")
    gm.page.evaluate("() => { IDBObjectStore.prototype.put = window.put }")
    gm.roll(10, "Parry")
    expect(gm.page.locator("[data-storage-warning]")).to_be_hidden()
    gm.reload().tap("Undo").sees("Inez is hit by Orc with 20")


def test_blocked_storage_still_plays(open_context, site_url):
    phone = open_context(expected=["SecurityError"]).new_page()  # the theme's own scripts do not catch it
    phone.add_init_script(
        """for (const name of ["indexedDB", "localStorage"])
          Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
    )
    gm = GM(phone, site_url, DUEL).tap("Start the fight").roll(20, "Inez").sees("Inez is hit")
    assert "roll: 20" in gm.sees("full or blocked", within="[data-storage-warning]").download("Export the fight")


def test_named_fights_are_deleted_and_restored(gm):
    gm.roll(20, "Inez").tap("Menu", "New fight").fill("Name", "Rat").fill("Agility", 25).tap("Add as NPC", "Menu")
    gm.fill("This fight’s name", "The cellar").tap("Saved fights", "Delete A duel", "Restore A duel")
    gm.sees("The cellar", within=".sheet").tap("A duel").sees("Inez is hit by Orc")


def test_a_fight_travels_as_a_file_and_as_a_link(gm, open_context, site_url):
    gm.roll(20, "Inez").roll(10, "Paid parry")
    ladder, file = gm.ladder(), gm.exported()
    link = gm.tap("Menu", "Share link").page.get_by_label("Link", exact=True).input_value()
    friend = GM(open_context().new_page(), site_url).open_file(file)
    assert friend.ladder() == ladder
    friend.tap("Hold").page.goto(link)
    engine_ready(friend.page)
    assert friend.settle().sees("Inez parries", within="#undo").ladder() == ladder
    friend.open_file(b"combatants:\r\n  - {name: A, ag: x}").sees("fight.yaml, line 2", within=".sheet")


def test_the_players_window_follows_and_hides(gm):
    with gm.page.context.expect_page() as opened:
        gm.tap("Menu", "Players’ view")
    gm.tap("Close", "More", "Feint, hidden").roll(20, "Inez")
    view = opened.value.locator("[data-players-view]")
    expect(view).to_contain_text("Inez may defend")
    assert [secret for secret in ("14", "Lurker", "feint") if secret in view.inner_html().lower()] == []
    assert axe_violations(opened.value) == []


def test_a_whole_exchange_by_keyboard(page, site_url):
    gm = GM(page, site_url, DUEL)
    gm.button("Start the fight").focus()
    for keys in (["Enter"], ["2", "0", "Enter"], ["-", "p"], ["4", "Enter"], ["u"], ["y"], ["h"], ["?"]):
        for key in keys:
            page.keyboard.press(key)
        gm.settle()
    gm.sees("Undo, redo", within=".sheet")
    expect(page.locator("#sheet-title")).to_be_focused()
    page.keyboard.press("Escape")
    gm.sees("W 8/12", "held", within="#ladder")
    assert page.evaluate("document.querySelector('.tracker').contains(document.activeElement)")


def test_the_next_die_may_be_typed_before_the_answer_comes(page, site_url):
    gm = GM(page, site_url, DUEL).tap("Start the fight")
    page.evaluate(
        """() => { for (const each of ["[data-type='2']", "[data-type='0']", "#choice-main", "[data-type='4']"])
          document.querySelector(each).click() }"""
    )
    expect(gm.settle().sees("with 20").page.locator("#die")).to_have_value("4")


def test_buttons_stay_put_and_a_double_tap_skips_nobody(gm):
    def places():
        return [gm.page.locator(each).bounding_box() for each in ("#row", ".pad-keys", "#undo")]

    before = places()
    assert [places() for step in ("Inez", "Parry") if gm.roll(20, step)] == [before] * 2
    gm.button("Hold").dblclick(delay=80)
    gm.settle().sees("Inez is up")


def test_a_rule_is_read_in_place_under_the_fights_own_rulings(gm):
    gm.roll(20, "Inez").roll(10, "Paid parry").roll(22, "Inez").page.locator(".barred .why").first.click()
    expect(gm.page.locator("dialog[open]")).to_contain_text("lock")


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), ({}, "dark")])
def test_every_screen_is_accessible(open_context, site_url, device, scheme):
    page = open_context(**device, color_scheme=scheme).new_page()
    long_named = json.loads(json.dumps(DUEL).replace("Lurker", "Lurker" * 10))
    gm, faults = GM(page, site_url, long_named), {}

    def check(screen):
        page.evaluate("document.querySelectorAll('.tracker details').forEach((each) => { each.open = true })")
        gm.sees("", within=".tracker")
        if found := [*axe_violations(page), *small_targets(page), *["sideways"] * scrolls_sideways(page)]:
            faults[screen] = found

    check("set-up")
    for screen in ("Paste stat blocks", "Inez"):
        gm.tap(screen)
        check(screen)
        gm.tap("Close")
    gm.tap("Start the fight")
    check("turn")
    for screen in ("Arrivals and new phases", "The log", "Tie order", "Rulings", "Saved fights", "Share link", "Help"):
        gm.tap("Menu", screen)
        check(screen)
    for screen in (["Close", "More"], ["Menu"], ["Fortune", "7"]):
        gm.tap(*screen)
        check(screen[-1])
    gm.tap("Close").rung("Inez")
    check("combatant")
    gm.tap("Close").roll(20, "Inez")
    check("defence")
    gm.roll(99, "Parry")
    check("damage")
    assert faults == {}


def test_the_phase_list_prints_on_one_page(page, site_url):
    GM(page, site_url, DUEL).tap("Start the fight", "Menu")
    printed = PdfReader(BytesIO(page.pdf(format="A4"))).pages
    assert (len(printed), "Inez" in printed[0].extract_text()) == (1, True)
