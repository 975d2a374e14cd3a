"""Reading the rules."""

import pytest
from playwright.sync_api import expect

from browser.checks import axe_violations, scrolls_sideways, small_targets
from wfrp_phases.site import PROJECT

PAGES = ["", "rulings/", "gm-screen/", "gm-screen/phase-sheet/", "guides/playing/", "guides/own-rules/", "credits/"]
PAGES += sorted(f"rules/{page.stem}/" for page in (PROJECT / "docs/rules").glob("*.md"))


@pytest.mark.parametrize("path", PAGES)
def test_a_page_suits_a_phone_by_night_and_a_desk_by_day(page, phone, site_url, path):
    phone.emulate_media(color_scheme="dark")
    phone.goto(site_url + path)
    assert not scrolls_sideways(phone)
    assert small_targets(phone, "article") == []
    assert axe_violations(phone) == []
    page.goto(site_url + path)
    assert axe_violations(page) == []


def test_every_rule_shows_its_source(book, page, site_url):
    for chapter in book.chapters.values():
        page.goto(site_url + chapter.address)
        ids = [id for section in chapter.sections.values() for id in section.rules]
        badges = page.evaluate(
            "(ids) => ids.map((id) => document.querySelector(`#${id} + .badge, #${id} + * > .badge`).textContent)",
            ids,
        )
        assert badges == [book.sources[book.rules[id].source].badge for id in ids]


def test_a_term_explains_itself_on_hover_and_on_focus(book, page, site_url):
    page.goto(site_url + "rules/parrying/")
    tip = page.get_by_role("tooltip")
    page.locator("[data-term=lock]").first.hover()
    expect(tip).to_have_text(book.terms["lock"].text)
    page.keyboard.press("Escape")
    expect(tip).to_be_hidden()
    page.locator("[data-term=sacrifice]").first.focus()
    expect(tip).to_have_text(book.terms["sacrifice"].text)


def test_a_tap_reads_a_term_and_its_rule_in_place_without_python(book, phone, site_url):
    requests = []
    phone.on("request", lambda request: requests.append(request.url))
    phone.goto(site_url + "rules/parrying/")
    phone.locator("[data-term=lock]").first.tap()
    card = phone.locator("dialog")
    expect(card).to_contain_text(book.terms["lock"].text)
    card.get_by_role("link", name="The lock").tap()
    expect(card).to_contain_text("The first blow draws your parry")
    assert axe_violations(phone) == []
    assert small_targets(phone, "dialog") == []
    card.get_by_role("button", name="Back").tap()
    expect(card.get_by_role("heading")).to_have_text("Lock")
    card.get_by_role("button", name="Close").tap()
    expect(card).to_be_hidden()
    assert phone.url == site_url + "rules/parrying/"
    assert not [url for url in requests if "wasm" in url]


def test_the_keyboard_opens_a_card_and_comes_back_to_its_link(page, site_url):
    page.goto(site_url)
    link = page.locator("a.why[data-rule=counter]")
    link.press("Enter")
    expect(page.locator("dialog")).to_contain_text("+10 WS")
    page.keyboard.press("n")
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    link.press("Enter")
    page.get_by_role("link", name="Go to its page").press("Enter")
    expect(page).to_have_url(site_url + "rules/dodging/#counter")


def test_a_link_goes_to_its_page_when_the_cards_cannot_be_had(open_context, site_url):
    page = open_context(expected=["cards.json"]).new_page()
    page.route("**/cards.json", lambda route: route.abort())
    page.goto(site_url)
    page.locator("a.why[data-rule=counter]").click()
    expect(page).to_have_url(site_url + "rules/dodging/#counter")


def test_the_rules_read_without_scripts(open_context, site_url):
    page = open_context(java_script_enabled=False).new_page()
    page.goto(site_url)
    page.locator("a.why[data-rule=parry-lock]").click()
    expect(page).to_have_url(site_url + "rules/parrying/#parry-lock")
    expect(page.get_by_text("The lock does not stop the off-hand parry.").first).to_be_visible()


@pytest.mark.parametrize(
    ("words", "address"),
    [
        ("flat-footed", "rules/dodging/#flat-footed"),
        ("parry", "rules/parrying/"),
        ("locked", "rules/parrying/#parry-lock"),
        ("sabre", "rules/weapons/#rapier"),
        ("doubles", "rulings/#doubles-act-twice"),
    ],
)
def test_search_finds_a_rule(page, site_url, words, address):
    page.goto(site_url)
    page.get_by_role("textbox", name="Search").press_sequentially(words)
    expect(page.locator(f".md-search-result a[href$='{address}']")).to_be_visible()


def test_the_phones_menu_opens_from_the_keyboard(phone, site_url):
    phone.goto(site_url)
    phone.get_by_title("Menu").press("Enter")
    expect(phone.locator(".md-nav--primary").get_by_role("link", name="Rulings")).to_be_in_viewport()


def test_the_ladder_diagram_shows_whymmes_example(page, site_url):
    page.goto(site_url + "rules/timing/")
    expect(page.locator(".rungs tbody tr:has(td:first-child .turn) th")).to_have_text(["13", "6"])
