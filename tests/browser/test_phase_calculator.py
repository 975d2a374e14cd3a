import re

import pytest
from playwright.sync_api import expect

from browser.checks import axe_violations, engine_ready, scrolls_sideways, small_targets


def test_the_address_gives_the_phases_and_follows_the_form(page, site_url):
    page.goto(f"{site_url}tools/phases/?ag=47&dice=2,9")
    expect(engine_ready(page).locator("#phases")).to_have_text("13 and 6")
    page.get_by_label("Fortune die", exact=True).fill("6")
    expect(page.locator(".boost")).to_have_text([re.compile("19 and 6"), re.compile("13 and 12")])
    page.locator("#raise-2").check()
    expect(page.locator("#phases")).to_have_text("13 and 12")
    assert page.url.endswith("?ag=47&dice=2,9&fortune=6&raise=2")
    page.reload()
    expect(engine_ready(page).locator("#phases")).to_have_text("13 and 12")


def test_typing_from_the_start_and_rolling_the_rest(phone, site_url):
    phone.goto(f"{site_url}tools/phases/")
    phone.locator("#ag").press_sequentially("47")
    phone.locator("#die-1").press_sequentially("0")
    phone.locator("#roll").tap()
    expect(phone.locator("#phases")).to_have_text(re.compile(r"^14 and \d+$"))
    expect(phone.locator("#die-1")).to_have_value("0")


def test_the_tables_ruling_on_doubles_applies_at_once(page, site_url):
    page.goto(f"{site_url}tools/phases/?ag=47&dice=3,3")
    expect(engine_ready(page).locator("#phases")).to_have_text("7 and 7")
    page.evaluate(
        """localStorage["/wfrp/rulings"] = '{"doubles-act-twice": false}'; dispatchEvent(new Event("rulings"))"""
    )
    expect(page.locator("#own-form")).to_contain_text("rolls them again")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_group_makes_a_list_that_prints_alone(phone, site_url, scheme):
    phone.emulate_media(color_scheme=scheme)
    phone.goto(f"{site_url}tools/phases/?ag=47&dice=2,9&fortune=6")
    engine_ready(phone).locator("#name").fill("<b>Ruffian</b> x4")
    phone.locator("#ag-new").fill("30")
    phone.keyboard.press("Enter")
    expect(phone.locator("#phase-list").get_by_role("listitem")).to_have_count(10)
    expect(phone.locator("#phase-list")).to_contain_text("<b>Ruffian</b> 4")
    expect(phone.locator("#name")).to_have_value("")
    assert (axe_violations(phone), small_targets(phone), scrolls_sideways(phone)) == ([], [], False)
    phone.emulate_media(media="print")
    expect(phone.locator("#phase-list")).to_be_visible()
    expect(phone.locator(".calculator :is(input, button):visible")).to_have_count(0)
