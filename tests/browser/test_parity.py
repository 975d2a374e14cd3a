"""Pyodide, with its trimmed library, against CPython."""

import json
import re
from html import unescape

import pytest

from wfrp_phases.views.tool import Ask, consult

OPENING = re.compile(r'data-tool="([\w-]+)" data-opening="([^"]*)"')


@pytest.fixture
def ask_pyodide(open_context, site_url):
    page = open_context(expected=["/bundle/python-", "/bundle/glue-"]).new_page()
    page.goto(site_url + "tools/phases/")
    page.evaluate("() => { window.own = startPython().worker }")
    script = """(message) => new Promise((done) => {
      own.onmessage = ({data}) => (data.reply || data.failed) && done(data.reply);
      own.postMessage(message);
    })"""
    return page, lambda tool, ask: json.loads(page.evaluate(script, {"tool": tool, "question": json.dumps(ask)}))


def test_every_example_gets_the_same_answer_under_either_set_of_rulings(ask_pyodide, built_site, book):
    _, ask_pyodide = ask_pyodide
    flipped = {name.replace("_", "-"): not on for name, on in book.switches._asdict().items()}
    pages = list(built_site.glob("examples/*/index.html"))
    assert len(pages) > 10
    for page in pages:
        tool, opening = OPENING.search(page.read_text("utf-8")).groups()
        for rulings in ({}, flipped):
            ask = {**json.loads(unescape(opening)), "opening": True, "rulings": rulings, "root": "/wfrp/"}
            native = json.loads(json.dumps(consult(tool, Ask(book, **ask))._asdict()))
            assert native["html"]
            assert ask_pyodide(tool, ask) == native, page


def test_a_fault_in_a_tool_is_a_plain_message_and_a_traceback_in_the_console(ask_pyodide):
    page, ask_pyodide = ask_pyodide
    with page.expect_console_message(lambda line: line.text.startswith("ModuleNotFoundError"), timeout=60_000):
        reply = ask_pyodide("missing", {})
    assert (reply["html"], "fault in this site" in reply["error"]) == ("", True)
    assert ask_pyodide("phases", {"fields": {"ag": "47"}})["html"]
