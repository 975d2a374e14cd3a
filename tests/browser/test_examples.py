import re

import pytest
from playwright.sync_api import expect

from browser.checks import axe_violations, engine_ready, scrolls_sideways, small_targets
from wfrp_phases.site import PROJECT

NAMES = sorted(path.stem for path in (PROJECT / "rules/examples").glob("*.yaml"))


def test_it_steps_before_python_has_loaded(open_context, site_url):
    context, waiting = open_context(), []
    context.route("**/*.wasm", lambda route: waiting.append(route))
    page = context.new_page()
    page.goto(f"{site_url}examples/bruno/", wait_until="domcontentloaded")
    for _ in range(6):
        page.get_by_role("button", name="Next").click()
    expect(page.locator(".frame:visible")).to_contain_text("Not allowed. Bruno is locked until phase 6")
    page.get_by_role("button", name="Back").click()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".frame:visible .rung.sacrificed")).to_contain_text("Bruno")
    assert page.url.endswith("#step-4")
    assert page.locator("html").get_attribute("data-engine") is None
    for route in waiting:
        route.continue_()
    expect(engine_ready(page).locator(".frame:visible")).to_have_id("step-4")


def test_it_is_whole_and_steps_without_javascript(open_context, site_url):
    page = open_context(java_script_enabled=False).new_page()
    page.goto(f"{site_url}examples/bruno/")
    expect(page.locator("#story")).to_contain_text("Wounds lost: 4")
    expect(page.locator(".example-notes")).to_contain_text("“round 4”")
    for _ in range(2):
        page.get_by_role("link", name="Next", exact=True).click()
    expect(page.locator(".frame:visible")).to_contain_text("uses the off-hand parry")


def test_changing_the_fight_and_resetting_it(phone, site_url):
    phone.goto(f"{site_url}examples/bruno/")
    engine_ready(phone).get_by_role("button", name="Take away Bruno’s dagger").tap()
    phone.locator("#difference").get_by_role("link", name="step 2").tap()
    shown = phone.locator(".frame:visible")
    expect(shown).to_contain_text("gives up the action of phase 6")
    shown.get_by_label("Roll").fill("")
    shown.get_by_label("Roll").press_sequentially("96")
    expect(shown).to_contain_text("parry fails (96")
    expect(shown.get_by_label("Roll")).to_be_focused()
    phone.reload()
    engine_ready(phone).locator("#next").tap()
    expect(shown).to_contain_text("Wounds lost")
    phone.get_by_role("button", name="Reset").tap()
    expect(shown).to_contain_text("In comes the second")
    assert phone.url.endswith("/bruno/#step-3")


def test_the_buttons_stay_put_from_step_to_step(phone, site_url):
    phone.goto(f"{site_url}examples/bruno/")
    button, places = engine_ready(phone).locator("#next"), set()
    for _ in range(10):
        button.tap()
        places.add(round(button.bounding_box()["y"]))
    assert len(places) == 1


def test_the_readers_switch_shows_where_the_fight_differs(page, site_url):
    page.add_init_script("""localStorage["/wfrp/rulings"] = '{"parry-borrows-next-round": false}'""")
    page.goto(f"{site_url}examples/borrowed-parry/")
    expect(page.locator("#difference")).to_contain_text(re.compile(r"differs from step\s4.*Your table", re.S))


def test_it_opens_in_the_tracker(page, site_url):
    page.goto(f"{site_url}examples/bruno/")
    page.get_by_role("link", name="Play on in the tracker").click()
    page.wait_for_url("**/tools/tracker/**")
    expect(engine_ready(page).locator(".ladder").first).to_contain_text("8/12")


def test_the_index_and_the_rules_lead_to_the_examples(page, site_url):
    page.goto(f"{site_url}examples/")
    expect(page.locator(".example-cards a")).to_have_count(len(NAMES))
    page.goto(f"{site_url}rules/parrying/")
    page.get_by_role("link", name="A chain of ripostes").click()
    expect(page.locator("h1")).to_contain_text("A chain of ripostes")


@pytest.mark.parametrize(
    ("path", "scheme"), [("matador/?pip-dodge-blow=no#step-5", "dark"), ("third-party/#step-4", "light")]
)
def test_it_suits_a_phone(phone, site_url, path, scheme):
    phone.emulate_media(color_scheme=scheme)
    phone.goto(f"{site_url}examples/{path}")
    for fold in ("#fighter-1", "#switches"):
        engine_ready(phone).locator(f"{fold} summary").tap()
    assert (axe_violations(phone), small_targets(phone), scrolls_sideways(phone)) == ([], [], False)
