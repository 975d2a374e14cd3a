import pytest
from playwright.sync_api import expect

from browser.checks import axe_violations, engine_ready, scrolls_sideways, small_targets

SHIELD = "Can I still parry with my shield?"


def test_the_list_is_searched_before_python_and_an_early_tap_is_not_lost(open_context, site_url):
    context, waiting = open_context(), []
    context.route("**/*.wasm", lambda route: waiting.append(route))
    page = context.new_page()
    page.goto(f"{site_url}tools/can-i/", wait_until="domcontentloaded")
    assert page.locator(".argument").count() >= 35
    page.locator("#find").fill("zebra")
    expect(page.locator("#found")).to_contain_text("None")
    page.locator("#find").fill("Dodging BULLETS")
    expect(page.locator(".argument:visible")).to_contain_text("neither parried nor dodged")
    page.locator(".argument-question:visible").click()
    expect(page.locator("#verdict")).to_be_hidden()
    assert page.locator("html").get_attribute("data-engine") is None
    for route in waiting:
        route.continue_()
    expect(page.locator("#verdict")).to_be_visible()
    expect(page.locator("#verdict")).to_contain_text("neither parried nor dodged")
    assert "blow=shot" in page.url


def test_the_list_is_answered_without_javascript(open_context, site_url):
    page = open_context(java_script_enabled=False).new_page()
    page.goto(f"{site_url}tools/can-i/")
    expect(page.locator(".argument", has_text=SHIELD).locator(".mark")).to_have_text(["Yes", "No"])


def test_an_argument_opens_is_varied_and_back_returns_to_the_list(phone, site_url):
    phone.goto(f"{site_url}tools/can-i/")
    engine_ready(phone).get_by_role("link", name=SHIELD).tap()
    verdict = phone.locator("#verdict")
    expect(verdict).to_contain_text("Uses the off-hand parry")
    verdict.get_by_role("link", name="The off hand while locked").tap()
    expect(phone.locator("dialog[open]")).to_contain_text("unspent off-hand parry")
    phone.keyboard.press("Escape")
    phone.get_by_role("button", name="Off-hand parry used").tap()
    expect(verdict).to_contain_text("has used the off-hand parry")
    expect(verdict).to_be_in_viewport()
    address = phone.url
    phone.go_back()
    expect(phone.get_by_role("link", name=SHIELD)).to_be_in_viewport()
    phone.goto(address.partition("#")[0])
    expect(engine_ready(phone).locator("#verdict")).to_contain_text("has used the off-hand parry")


def test_a_moment_is_described_in_a_few_taps(page, site_url):
    page.goto(f"{site_url}tools/can-i/")
    page.get_by_role("button", name="Describe a moment").click()
    page.get_by_role("button", name="Dodge Blow").click()
    page.locator("#in-use1").select_option("move")
    page.locator("#in-ask").select_option("counter")
    expect(page.locator("#verdict")).to_contain_text("needs a second unspent action")
    expect(page.locator(".option.asked [data-switch=counter-costs-action]")).to_contain_text("Yes")


def test_the_tables_rulings_answer_the_list_and_the_checker(page, site_url):
    page.add_init_script("""localStorage["/wfrp/rulings"] = '{"off-hand-ignores-lock": false}'""")
    page.goto(f"{site_url}tools/can-i/")
    expect(page.locator(".argument", has_text=SHIELD).locator(".mark")).to_have_text(["No", "Yes"])
    page.get_by_role("link", name=SHIELD).click()
    expect(page.locator("#verdict")).to_contain_text("locked until phase 6")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_suits_a_phone(phone, site_url, scheme):
    phone.emulate_media(color_scheme=scheme)
    phone.goto(f"{site_url}tools/can-i/?off-hand=shield&dodge-blow=yes&fortune=1")
    for tab in ("Describe a moment", "Common arguments"):
        engine_ready(phone).get_by_role("button", name=tab).tap()
        assert (axe_violations(phone), small_targets(phone), scrolls_sideways(phone)) == ([], [], False)
