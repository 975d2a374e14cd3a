"""Runs the benchmarks of the areas named, or of all, and prints each figure against its target."""

import sys
from importlib import import_module
from pathlib import Path

from bench.harness import Bench

AREAS = sorted(file.stem.removeprefix("bench_") for file in Path(__file__).parent.glob("bench_*.py"))


def line(figure):
    limits = (("at most", figure.at_most), ("at least", figure.at_least))
    target = "".join(f"{words} {limit:g}" for words, limit in limits if limit is not None)
    verdict = "MISSED" if figure.missed else "met" if target else ""
    value = f"{figure.value:,.0f}" if figure.value >= 100 else f"{figure.value:.3g}"
    return f"  {figure.name:<58} {value:>8} {figure.unit:<4} {target:<13} {verdict:<6} {figure.note}".rstrip()


if unknown := set(sys.argv[1:]) - set(AREAS):
    sys.exit(f"Unknown area: {', '.join(unknown)}. Choose from: {', '.join(AREAS)}.")
missed = 0
with Bench() as bench:
    for area in sys.argv[1:] or AREAS:
        print(area, flush=True)
        for figure in import_module(f"bench.bench_{area}").measure(bench):
            print(line(figure), flush=True)
            missed += figure.missed
print(f"Targets missed: {missed}." if missed else "Every target met.")
