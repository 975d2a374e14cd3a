"""What every live tool gets from the shared scripts, shown on the phase calculator."""

import pytest
from playwright.sync_api import expect

from browser.checks import engine_ready, offline_ready, snapshot_kept

PHASES = "tools/phases/?ag=47&dice=2,9"
NETWORK_FAULTS = ("Failed to load", "net::ERR")


def python_worker(page):
    return next(worker for worker in page.workers if "/bundle/python-" in worker.url)


def from_snapshot(page):
    return python_worker(page).evaluate("performance.getEntriesByName('restored').length") == 1


def test_reading_a_rule_never_starts_python(open_context, host):
    page = open_context().new_page()
    page.goto(host.url() + "rules/timing/", wait_until="networkidle")
    assert "/wfrp/rules/timing/" in host.requests
    assert [path for path in host.requests if "python-" in path or path.endswith(".wasm")] == []


def test_typing_is_answered_and_the_address_follows(page, site_url):
    page.goto(site_url + PHASES)
    agility = engine_ready(page).locator("[name=ag]")
    expect(page.locator("#phases")).to_contain_text("13")
    agility.fill("")
    agility.press_sequentially("62")
    expect(page.locator("#phases")).to_contain_text("15")
    expect(agility).to_have_value("62")
    expect(agility).to_be_focused()
    assert "ag=62" in page.url


def test_what_is_typed_while_python_loads_is_kept(open_context, site_url):
    context, held = open_context(), []
    context.route("**/*.wasm", lambda route: held.append(route), times=1)
    page = context.new_page()
    page.goto(site_url + PHASES)
    expect(page.locator(".tool-loading progress")).to_be_visible()
    page.locator("[name=ag]").fill("62")
    page.locator("h1").click()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(engine_ready(page).locator("#phases")).to_contain_text("15")
    expect(page.locator(".tool-loading")).to_be_hidden()


@pytest.mark.parametrize("part", ["python-", "wasm-", "glue-", "libraries-"])
def test_a_failed_load_says_so_and_a_retry_works(open_context, host, part):
    host.cuts_off = lambda path: part in path
    page = open_context(expected=NETWORK_FAULTS).new_page()
    page.goto(host.url() + PHASES)
    expect(page.locator(".tool-loading")).to_contain_text("could not load")
    host.cuts_off = lambda path: False
    page.get_by_role("button", name="Try again").click()
    expect(engine_ready(page).locator("#phases")).to_contain_text("13")


def test_a_worker_that_dies_is_replaced(open_context, site_url):
    page = open_context(expected=["out of memory"]).new_page()
    page.goto(site_url + PHASES)
    dying = python_worker(engine_ready(page))
    with dying.expect_event("close"):
        dying.evaluate("() => { setTimeout(() => { throw new Error('out of memory') }, 100) }")
    page.locator("[name=ag]").fill("62")
    expect(page.locator("#phases")).to_contain_text("15")


def test_a_return_visit_starts_from_the_snapshot_and_rolls_fresh_dice(page, site_url):
    page.goto(site_url + PHASES)
    assert not from_snapshot(snapshot_kept(engine_ready(page)))
    visits = []
    for _ in range(2):
        page.goto(site_url + "tools/phases/?ag=47")
        assert from_snapshot(engine_ready(page))
        visits.append([_roll(page) for _ in range(6)])
    assert visits[0] != visits[1]


def _roll(page):
    page.evaluate("history.replaceState(null, '', '?')")
    page.locator("[data-press=roll]").click()
    page.wait_for_function("location.search.includes('dice')")
    return page.url


def test_a_damaged_snapshot_costs_only_a_normal_start(page, site_url):
    page.goto(site_url + PHASES)
    snapshot_kept(engine_ready(page)).evaluate(
        """async () => {
          const cache = await caches.open("/wfrp/snapshot");
          const [key] = await cache.keys();
          const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
          bytes[bytes.length >> 1] ^= 1;
          await cache.put(key, new Response(bytes));
        }"""
    )
    page.reload()
    expect(engine_ready(page).locator("#phases")).to_contain_text("13")
    assert not from_snapshot(page)


def test_a_page_opened_from_disk_says_how_to_serve_it(open_context, built_site):
    page = open_context(expected=["file://"]).new_page()
    page.goto((built_site / "tools/phases/index.html").as_uri())
    expect(page.get_by_text("python3 -m http.server")).to_be_visible()


def test_the_theme_works_on_a_tool_page_though_it_starts_late(page, site_url):
    page.goto(site_url + "tools/phases/")
    offline_ready(page).reload()
    engine_ready(page).locator("input[name=query]").press_sequentially("riposte")
    expect(page.locator(".md-search-result__link").first).to_contain_text("iposte")
    page.keyboard.press("Escape")
    page.get_by_title("Switch to dark").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
