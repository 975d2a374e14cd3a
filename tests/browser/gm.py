"""A GM at the tracker, whose taps are counted. A typed number is one tap, however many digits it has."""

import json
import re

import yaml
from playwright.sync_api import expect

from browser.checks import engine_ready
from wfrp_phases.formats.links import packed


class GM:
    def __init__(self, page, site_url, fight=None):
        self.page, self.url, self.taps = page, f"{site_url}tools/tracker/", 0
        page.goto(self.url + (f"#fight={packed(fight)}" if fight else ""))
        engine_ready(page)
        self.settle()

    def settle(self):
        self.page.wait_for_selector("[data-tool][aria-busy=false]", state="attached")
        return self

    def button(self, name):
        """The visible button whose name starts with `name`, off the ladder."""
        named = self.page.get_by_role("button", name=re.compile(rf"^{re.escape(name)}(?![\w’])"))
        return named.and_(self.page.locator(":not(.rung-body)")).first

    def tap(self, *names):
        for name in names:
            self._click(self.button(name))
        return self

    def rung(self, name):
        return self._click(self.page.locator(".rung-body", has=self.page.get_by_text(name, exact=True)).first)

    def key(self, number):
        """Keys a number into the dice pad."""
        for digit in str(number):
            self.page.locator(f".pad [data-type='{digit}']").click()
        self.taps += 1
        return self.settle()

    def roll(self, number, name):
        self.key(number)
        choice = self.page.locator(
            ".console .choice", has=self.page.get_by_text(name, exact=True).and_(self.page.locator("bdi"))
        )
        return self._click(choice.first)

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(str(text))
        self.taps += 1
        return self

    def reload(self):
        self.page.reload()
        self.taps += 1
        engine_ready(self.page)
        return self.settle()

    def sees(self, *texts, within=".console"):
        for text in texts:
            expect(self.page.locator(within).first).to_contain_text(text)
        return self

    def ladder(self):
        return self.page.locator("#ladder").text_content()

    def download(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value.path().read_text("utf-8")

    def exported(self):
        self.tap("Menu")
        text = self.download("Export a fight file")
        self.tap("Close")
        return yaml.safe_load(text)

    def open_file(self, content):
        self.tap("Menu")
        with self.page.expect_file_chooser() as chooser:
            self.tap("Open a fight file")
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        before = self.page.locator("[data-view]").inner_html()
        chooser.value.set_files({"name": "fight.yaml", "mimeType": "text/plain", "buffer": content})
        self.page.wait_for_function("(old) => document.querySelector('[data-view]').innerHTML !== old", arg=before)
        return self.settle()

    def _click(self, locator):
        locator.click()
        self.taps += 1
        return self.settle()
