"""Copying and building sites through the real command line."""

import shutil
import subprocess
import sys
from pathlib import Path

from wfrp_phases.site import PROJECT

COMMAND = Path(sys.executable).with_name("wfrp-phases")


def run(*arguments, cwd=PROJECT, command=COMMAND, **options):
    return subprocess.run([command, *map(str, arguments)], cwd=cwd, capture_output=True, text=True, **options)


def build(source, out, *arguments, command=COMMAND):
    done = run("build", "--out", out, *arguments, cwd=source, command=command)
    assert done.returncode == 0, done.stdout + done.stderr
    return out


def editable_copy(folder):
    for name in ("docs", "rules"):
        shutil.copytree(PROJECT / name, folder / name)
    shutil.copy(PROJECT / "mkdocs.yml", folder)
    return folder


def edit_rules(site, old, new):
    """Replaces text that stands in exactly one rule file."""
    (file,) = (file for file in (site / "rules").rglob("*.yaml") if old in file.read_text("utf-8"))
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
