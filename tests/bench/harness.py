"""What a benchmark is given, and what it gives back. Each bench_AREA.py has `measure(bench)`, yielding figures."""

import os
import tempfile
import time
import tracemalloc
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from harness.chromium import launch
from harness.host import Host
from harness.sites import build
from wfrp_phases.site import PROJECT, site_rulebook


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = "×"
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def missed(self):
        over = self.at_most is not None and self.value > self.at_most
        return over or (self.at_least is not None and self.value < self.at_least)


class Bench(ExitStack):
    """Builds the site and starts the browser only for a benchmark that asks."""

    @cached_property
    def book(self):
        return site_rulebook(PROJECT)

    @cached_property
    def site(self):
        return Path(os.environ.get("WFRP_SITE") or build(PROJECT, self.enter_context(tempfile.TemporaryDirectory())))

    @cached_property
    def url(self):
        return self.enter_context(Host({"/wfrp/": self.site})).url()

    @cached_property
    def playwright(self):
        return self.enter_context(sync_playwright())

    @cached_property
    def browser(self):
        return self.enter_context(launch(self.playwright))


def seconds(work, repeat=5):
    """The quickest of several runs: other work on the machine only ever adds time."""
    times = []
    for _ in range(repeat):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def peak_memory(work):
    """The most that Python held at once during `work`, in MB."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()
