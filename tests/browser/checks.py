"""What every page is held to."""

from wfrp_phases.site import PROJECT


def engine_ready(page):
    page.wait_for_selector("html[data-engine=ready]", state="attached", timeout=60_000)
    return page


def offline_ready(page):
    page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=60_000)
    return page


def axe_violations(page):
    page.evaluate((PROJECT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then((result) => result.violations)")
    return [f"{violation['id']}: {node['html'][:160]}" for violation in violations for node in violation["nodes"]]


def scrolls_sideways(page):
    # A phone widens its window to fit the page, so the measure is the width that was asked for.
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def small_targets(page, within="main"):
    """The visible controls under 44 px either way. A link in running text is exempt, and a label counts for its box."""
    return page.locator(within).first.evaluate(
        """(area) => [...area.querySelectorAll("a[href], button, input, select, textarea, summary")]
          .filter((control) => control.checkVisibility({visibilityProperty: true}))
          .filter((control) => getComputedStyle(control).display !== "inline")
          .filter((control) => ![control, ...(control.labels ?? [])]
            .map((part) => part.getBoundingClientRect())
            .some(({width, height}) => width >= 43.5 && height >= 43.5))
          .map((control) => control.outerHTML.slice(0, 160))"""
    )


def snapshot_kept(page, root="/wfrp/"):
    """Waits until Python's memory is stored for the next visit."""
    count = "async (name) => await caches.has(name) && (await (await caches.open(name)).keys()).length"
    for _ in range(240):
        if page.evaluate(count, f"{root}snapshot"):
            return page
        page.wait_for_timeout(250)
    raise AssertionError("No snapshot was stored.")
