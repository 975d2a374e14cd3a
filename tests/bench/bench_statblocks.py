"""Reading pasted stat blocks, at a usual size and at ten times that."""

from functools import partial

from bench.harness import Figure, peak_memory, seconds
from formats import stat_samples as samples
from wfrp_phases.formats.statblocks import read_blocks

FEW = 12
LAYOUTS = {
    "book": ("", f"Orc\n{samples.book()}{samples.LISTS}"),
    "spreadsheet": (
        samples.cells(f"Name {samples.LABELS}", ","),
        "\n" + samples.cells(f"Orc {samples.ORC_VALUES}", ","),
    ),
}


def measure(bench):
    for layout, (header, block) in LAYOUTS.items():
        few, many = (partial(read_blocks, header + block * count, bench.book) for count in (FEW, FEW * 10))
        small = seconds(few)
        yield Figure(f"read {FEW} {layout} blocks", small * 1000, "ms")
        yield Figure(f"ten times the {layout} blocks", seconds(many) / small, at_most=12)
        yield Figure(f"memory for {FEW * 10} {layout} blocks", peak_memory(many), "MB")
