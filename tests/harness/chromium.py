"""Finds the Chromium that the tests and benchmarks drive. Run as a script, it fails if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("google-chrome", "chromium", "chromium-browser")


def chromium_path(playwright):
    installed = next(filter(None, map(shutil.which, NAMES)), None)
    return os.environ.get("WFRP_CHROMIUM") or installed or playwright.chromium.executable_path


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(playwright))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sys.exit(not Path(chromium_path(playwright)).exists())
