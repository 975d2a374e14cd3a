"""The main path in Firefox and WebKit: a tool, a return visit, then both a tool and a rule with the server gone."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from websocket import create_connection

from harness.table import on
from wfrp_phases.formats.links import packed

FIGHT = {"combatants": [on("Pip", 6, 5), on("Orc", 9, 4)]}


@contextmanager
def firefox(profile):
    """Driven by WebDriver BiDi directly: Debian has no geckodriver, and Playwright needs its own build of Firefox."""
    program = shutil.which("firefox-esr") or pytest.skip("Firefox ESR is not installed.")
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
        try:
            address = next(line.split()[-1] for line in browser.stderr if "BiDi listening" in line)
            socket = create_connection(f"{address}/session", suppress_origin=True, timeout=120)

            def call(method, **params):
                socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                reply = json.loads(socket.recv())
                assert reply["type"] == "success", reply
                return reply["result"]

            def evaluate(script):
                outcome = call("script.evaluate", expression=script, target={"context": tab}, awaitPromise=True)
                assert outcome["type"] == "success", outcome
                return outcome["result"].get("value")

            call("session.new", capabilities={})
            tab = call("browsingContext.create", type="tab")["context"]
            yield lambda url: call("browsingContext.navigate", context=tab, url=url, wait="complete"), evaluate
        finally:
            browser.terminate()


@contextmanager
def webkit(_):
    program = shutil.which("WebKitWebDriver") or pytest.skip("WebKitGTK's driver is not installed.")
    screen = shutil.which("Xvfb") or pytest.skip("WebKitGTK needs Xvfb.")
    with subprocess.Popen([screen, "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as display:
        try:
            environment = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program, env=environment)) as driver:
                yield driver.get, lambda script: driver.execute_script(f"return {script}")
        finally:
            display.terminate()


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_the_main_path(browser, host, tmp_path):
    with browser(tmp_path) as (visit, evaluate):

        def until(script):
            deadline = time.monotonic() + 90
            while not evaluate(script):
                assert time.monotonic() < deadline, script
                time.sleep(0.2)

        def phases(agility, highest):
            visit(f"{host.url()}tools/phases/?ag={agility}&dice=2,9")
            until("document.documentElement.dataset.engine === 'ready'")
            assert highest in evaluate("document.querySelector('#phases').textContent")

        phases(47, "13")
        until("document.documentElement.dataset.offline === 'ready'")
        until("caches.open('/wfrp/snapshot').then((cache) => cache.keys()).then((keys) => keys.length)")
        host.stop()
        phases(62, "15")
        evaluate("document.querySelector('[data-press=clear]').click()")
        until("document.querySelector('[data-press=roll]') !== null")
        for path in ("examples/bruno/", "tools/can-i/", "tools/odds/", "tools/tracker/"):
            visit(host.url() + path)
            until("document.documentElement.dataset.engine === 'ready'")
            assert evaluate("document.querySelector('[data-notice]').textContent") == ""
        visit(f"{host.url()}tools/tracker/?#fight={packed(FIGHT)}")
        for button in ("[data-press=start]", "[data-type='7']", "#choice-main"):
            until(f'document.querySelector("[data-tool][aria-busy=false] {button}") !== null')
            evaluate(f'document.querySelector("{button}").click()')
        hit = "document.querySelector('#prompt')?.textContent === 'Pip is hit by Orc with 07'"
        until(hit)
        evaluate("document.querySelector('#menu').click()")
        until("document.querySelector('.sheet') !== null")
        visit(host.url() + "tools/tracker/")
        until(f"document.documentElement.dataset.engine === 'ready' && {hit}")
        visit(host.url() + "rules/parrying/")
        assert "Parrying" in evaluate("document.title")
