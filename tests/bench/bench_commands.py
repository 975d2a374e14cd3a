"""Whole commands, each in a process of its own, with the rulebook and the browser's files already cached."""

import os
import subprocess
import sys
import tempfile

from bench.harness import Figure, seconds
from harness.sites import COMMAND
from wfrp_phases.site import PROJECT


def measure(bench):
    out = bench.enter_context(tempfile.TemporaryDirectory())
    play, bare = [COMMAND, "play", "rules/examples/bruno.yaml"], [sys.executable, "-c", "import yaml"]
    memory = _run(play)
    pairs = [(seconds(lambda: _run(play), 1), seconds(lambda: _run(bare), 1)) for _ in range(10)]
    ours, theirs = map(min, zip(*pairs, strict=True))
    note = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms; {memory:.0f} MB"
    yield Figure('play Bruno, to python -c "import yaml"', ours / theirs, at_most=8, note=note)
    for name, *arguments in (["check"], ["build", "--out", out]):
        command = [COMMAND, name, *arguments]
        memory = _run(command)
        yield Figure(name, seconds(lambda command=command: _run(command), 2), "s", note=f"{memory:.0f} MB")


def _run(command):
    """Gives the process's peak memory, in MB."""
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
