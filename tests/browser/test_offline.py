import pytest
from playwright.sync_api import expect

from browser.checks import engine_ready, offline_ready, snapshot_kept
from browser.gm import GM
from harness.host import Host
from harness.sites import build, edit_rules, editable_copy
from harness.table import DODGER, on

PHASES = "tools/phases/?ag=47&dice=2,9"
FIGHT = {"combatants": [on("Pip", 6, 5, ag=40, **DODGER), on("Orc", 9, 4)]}
NETWORK_FAULTS = ("Failed to load", "net::ERR", "Failed to fetch", "integrity")


@pytest.fixture(scope="module")
def edited_site(tmp_path_factory):
    """A later version, with a +20 flank."""
    source = editable_copy(tmp_path_factory.mktemp("source"))
    edit_rules(source, "flank_bonus: 10", "flank_bonus: 20")
    return build(source, tmp_path_factory.mktemp("edited"))


def status(page):
    return page.locator("[data-offline-control] [role=status]")


def flank(page, url):
    page.goto(url + "rules/dodging/")
    return page.locator("#counter").locator("xpath=ancestor-or-self::*[contains(., 'WS')][1]").inner_text()


def look_for_update(page):
    page.evaluate("navigator.serviceWorker.getRegistration().then((found) => found.update())")


def test_one_visit_to_a_tool_keeps_every_page_search_and_tool(open_context, host, built_site):
    page = open_context().new_page()
    page.goto(host.url() + PHASES)
    offline_ready(page)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for file in built_site.rglob("index.html"):
        address = f"{host.url()}{file.parent.relative_to(built_site).as_posix()}/?from=a-friend"
        assert page.evaluate("(url) => fetch(url).then((found) => found.text())", address) == file.read_text("utf-8")
    for path in ("examples/bruno/", "tools/can-i/", "tools/odds/", "tools/tracker/"):
        page.goto(host.url() + path)
        expect(engine_ready(page).locator("[data-notice]")).to_be_empty()
    page.goto(host.url() + "tools/phases?ag=62&dice=2,9")
    expect(engine_ready(page).locator("#phases")).to_contain_text("15")
    page.locator("input[name=query]").press_sequentially("riposte")
    expect(page.locator(".md-search-result__link").first).to_contain_text("iposte")


def test_one_tap_keeps_the_site_and_asks_for_lasting_storage(open_context, host):
    page = open_context().new_page()
    page.add_init_script("navigator.storage.persist = async () => window.asked = true")
    page.goto(host.url())
    page.get_by_role("button", name="Keep offline").click()
    expect(status(offline_ready(page))).to_have_text("Ready to use offline.")
    assert page.evaluate("window.asked")
    host.stop()
    page.goto(host.url() + PHASES)
    expect(engine_ready(page).locator("#phases")).to_contain_text("13")


def test_the_site_can_be_installed(page, site_url):
    page.goto(site_url + "rules/timing/")
    browser = page.context.new_cdp_session(page)
    manifest = browser.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], site_url)
    faults = {fault["errorId"] for fault in browser.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert faults <= {"in-incognito"}


def test_a_download_cut_off_is_never_called_ready_and_can_be_finished(open_context, host):
    host.cuts_off = lambda path: path.endswith(".wasm")
    page = open_context(expected=NETWORK_FAULTS).new_page()
    page.goto(host.url())
    page.get_by_role("button", name="Keep offline").click()
    expect(status(page)).to_contain_text("did not finish")
    assert page.locator("html").get_attribute("data-offline") is None
    host.cuts_off = lambda path: False
    page.get_by_role("button", name="Keep offline").click()
    offline_ready(page)
    host.stop()
    page.goto(host.url() + PHASES)
    expect(engine_ready(page).locator("#phases")).to_contain_text("13")


def test_an_update_during_a_fight_is_offered_and_fetches_no_python(open_context, host, edited_site):
    host.max_age = 0
    context = open_context()
    table, reader = context.new_page(), context.new_page()
    gm = GM(table, host.url(), FIGHT).tap("Start the fight").roll(20, "Pip")
    snapshot_kept(offline_ready(table)).evaluate("window.undisturbed = true")
    host.sites["/wfrp/"] = edited_site
    host.requests.clear()
    look_for_update(table)
    expect(status(table)).to_have_text("A new version is ready.")
    assert {path.split("/")[-1].split("-")[0] for path in host.requests if "/bundle/" in path} == {"rulebook"}
    assert "+10 WS" in flank(reader, host.url())

    host.stop()
    with reader.expect_navigation():
        reader.get_by_role("button", name="Update now").click()
    assert "+20 WS" in flank(reader, host.url())
    gm.sees("Counter 60%").roll(10, "Dodge and counter")
    assert table.evaluate("window.undisturbed")
    gm.reload().sees("Pip is on Orc’s flank", "Counter 70%")
    reader.goto(host.url() + PHASES)  # the snapshot is of the old rules now
    expect(engine_ready(reader).locator("#phases")).to_contain_text("13")


def test_an_update_cut_off_leaves_the_old_version_whole(open_context, host, edited_site):
    page = open_context(expected=NETWORK_FAULTS).new_page()
    page.goto(host.url() + PHASES)
    offline_ready(page)
    host.sites["/wfrp/"] = edited_site
    host.cuts_off = lambda path: "tools/phases" in path
    ended = page.evaluate(
        """async () => {
          const {installing} = await (await navigator.serviceWorker.getRegistration()).update();
          return new Promise((done) => installing.addEventListener("statechange", () => done(installing.state)));
        }"""
    )
    assert ended == "redundant"
    assert "/wfrp/rules/dodging/index.html" in host.requests
    host.stop()
    assert "+10 WS" in flank(page, host.url())
    expect(status(page)).to_have_text("Ready to use offline.")


def test_two_sites_on_one_origin_keep_apart(open_context, built_site, edited_site):
    page = open_context().new_page()
    with Host({"/": built_site, "/ours/": edited_site}) as host:
        for path in host.sites:
            page.goto(host.url(path))
            page.get_by_role("button", name="Keep offline").click()
            offline_ready(page).goto(host.url(path) + PHASES)
            snapshot_kept(engine_ready(page), path)
    assert sorted(page.evaluate("caches.keys()")) == ["/offline", "/ours/offline", "/ours/snapshot", "/snapshot"]
    assert "+10 WS" in flank(page, host.url("/"))
    assert "+20 WS" in flank(page, host.url("/ours/"))
    GM(page, host.url("/"), FIGHT).tap("Start the fight").roll(20, "Pip")
    GM(page, host.url("/ours/")).sees("Nobody yet", within=".tracker")
    GM(page, host.url("/")).sees("Pip is hit by Orc")
