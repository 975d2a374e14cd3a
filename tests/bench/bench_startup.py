"""From opening a tool to the engine's first answer, against a page that does nothing but a stock `loadPyodide()`."""

import gzip
import tempfile
from pathlib import Path

from bench.harness import Figure
from browser.checks import offline_ready, snapshot_kept
from harness.chromium import launch_options
from harness.host import Host
from wfrp_phases.publish.npm import packages

PAGES = ("tools/phases/", "tools/tracker/", "tools/can-i/", "tools/odds/", "examples/bruno/")
RUNS = 3
RUNTIME = ("wasm", "glue", "libraries", "engine", "rulebook", "python")

# Like a tool, it runs Python in a module worker. Only the call itself is timed; a tool is timed from navigation.
STOCK_PAGE = '<script>var took = new Promise((done) => new Worker("w.js", {type: "module"}).onmessage = done)</script>'
STOCK_WORKER = """import {loadPyodide} from "/pyodide/pyodide.mjs";
const start = performance.now(); await loadPyodide(); postMessage(performance.now() - start);"""


def measure(bench):
    runtime = [file for file in (bench.site / "assets/bundle").iterdir() if file.stem.split("-")[0] in RUNTIME]
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in runtime)
    yield Figure("runtime download, gzipped", size / 1e6, "MB", at_most=6.4)

    stock = Path(bench.enter_context(tempfile.TemporaryDirectory()))
    (stock / "index.html").write_text(STOCK_PAGE)
    (stock / "w.js").write_text(STOCK_WORKER)
    with Host({"/stock/": stock, "/pyodide/": packages() / "pyodide"}) as host:
        visited = [(host.url(), _stock), *((bench.url + path, _tool) for path in PAGES)]
        rounds = [[_visits(bench, url, timed) for url, timed in visited] for _ in range(RUNS)]
    for at, (visit, target) in enumerate((("first", 0.5), ("return", 0.25))):
        theirs, *tools = (min(times[at] for times in runs) for runs in zip(*rounds, strict=True))
        for path, ours in zip(PAGES, tools, strict=True):
            note = f"{ours:.0f} ms against {theirs:.0f} ms"
            yield Figure(f"{path} {visit} visit, to stock Pyodide", ours / theirs, at_most=target, note=note)


def _visits(bench, url, timed):
    """A first and a return visit, in a new profile on disk, as a reader has."""
    with tempfile.TemporaryDirectory() as profile:
        chromium = bench.playwright.chromium
        with chromium.launch_persistent_context(profile, **launch_options(bench.playwright)) as context:
            page, times = context.pages[0], []
            for _ in range(2):
                page.goto("about:blank")
                page.wait_for_timeout(1000)  # for the browser to finish starting, or writing its caches
                page.goto(url, wait_until="commit")
                times.append(timed(page))
            return times


def _stock(page):
    page.wait_for_load_state()
    return page.evaluate("took.then((event) => event.data)")


def _tool(page):
    took = page.evaluate(
        """new Promise((done) => new PerformanceObserver((seen) => {
          const [mark] = seen.getEntriesByName("first answer");
          if (mark) done(mark.startTime);
        }).observe({type: "mark", buffered: true}))"""
    )
    snapshot_kept(offline_ready(page))
    return took
