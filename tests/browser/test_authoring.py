"""`wfrp-phases serve`, on a copy of the site that is edited while it runs."""

import subprocess
import time
import urllib.request
from contextlib import suppress

from playwright.sync_api import expect

from browser.checks import engine_ready, offline_ready
from harness.sites import COMMAND, edit_rules, editable_copy, run


def wait_for(url):
    for _ in range(480):
        with suppress(OSError), urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url):
            return
        time.sleep(0.25)
    raise AssertionError(f"Nothing answered at {url}.")


def test_a_rule_edit_reaches_the_tool_even_where_a_build_was_kept_offline(open_context, host, built_site, tmp_path):
    host.sites, host.max_age = {"/": built_site}, 0
    page = open_context(expected=["livereload"]).new_page()
    page.goto(host.url() + "tools/phases/?ag=47&dice=2,9")
    offline_ready(page)
    host.stop()
    source = editable_copy(tmp_path)
    with subprocess.Popen([COMMAND, "serve", "--port", str(host.port)], cwd=source) as server:
        try:
            wait_for(host.url())
            page.reload()
            page.wait_for_selector("meta[name=authoring]", state="attached", timeout=60_000)
            engine_ready(page)
            edit_rules(source, "phase_die: 10", "phase_die: 12")
            expect(page.locator("main")).to_contain_text("d12", timeout=60_000)
            page.goto(host.url() + "tools/phases/?ag=47&dice=2,12")
            expect(engine_ready(page).locator("#phases")).to_contain_text("16")
        finally:
            server.terminate()


def test_a_port_in_use_gets_one_line(host):
    done = run("serve", "--port", host.port)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1] == f"Port {host.port} is in use. Choose another with --port."
