"""Finds the Chromium that the tests and benchmarks drive. Run as a script, it fails if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("google-chrome", "chromium", "chromium-browser")

# Each new window would render two pages of its own for the address bar, at more cost than the page under test. The
# switch replaces Playwright's, so the other rows repeat what matters of that.
DISABLED = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("HttpsFirstBalancedModeAutoEnable", "PreconnectToSearch", "ThirdPartyStoragePartitioning"),
)


def chromium_path(playwright):
    installed = next(filter(None, map(shutil.which, NAMES)), None)
    return os.environ.get("WFRP_CHROMIUM") or installed or playwright.chromium.executable_path


def launch_options(playwright):
    return {"executable_path": chromium_path(playwright), "args": [f"--disable-features={','.join(DISABLED)}"]}


def launch(playwright):
    return playwright.chromium.launch(**launch_options(playwright))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sys.exit(not Path(chromium_path(playwright)).exists())
