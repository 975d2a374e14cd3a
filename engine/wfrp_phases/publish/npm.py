"""The pinned npm packages, fetched once into the user's cache, and the Node scripts that use them."""

import shutil
import subprocess
from functools import cache
from pathlib import Path

import click

from wfrp_phases.publish.cache import cached
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.site import PROJECT, digest

NODE_SCRIPTS = Path(__file__).parent / "node"
LEAST_NODE = 20

_PINS = [PROJECT / "package.json", PROJECT / "package-lock.json"]
_NEEDS_NODE = f"Building the site needs Node.js {LEAST_NODE} or later, with npm: install it from nodejs.org."


def packages() -> Path:
    """The node_modules folder. The name of its parent changes with the pins."""
    return cached("packages", digest(PROJECT, _PINS), _fetch) / "node_modules"


def run_node(script: str, *arguments: Path | str) -> None:
    """Runs one of `NODE_SCRIPTS`, whose first argument is always the node_modules folder."""
    done = subprocess.run([_node(), NODE_SCRIPTS / script, packages(), *arguments], capture_output=True, check=False)
    if done.returncode:
        raise Unreadable(done.stderr.decode(errors="replace").strip())


@cache
def _node() -> str:
    node = shutil.which("node")
    if not node or int(subprocess.check_output([node, "--version"]).split(b".")[0].lstrip(b"v")) < LEAST_NODE:
        raise Unreadable(_NEEDS_NODE)
    return node


def _fetch(folder: Path) -> None:
    _node()
    if not (npm := shutil.which("npm")):
        raise Unreadable(_NEEDS_NODE)
    for pin in _PINS:
        shutil.copy(pin, folder)
    click.echo("Fetching the browser packages, about 12 MB. Later builds need no network.", err=True)
    options = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    if subprocess.run([npm, "ci", *options], cwd=folder, check=False).returncode:
        raise Unreadable("The browser packages could not be fetched. Check the connection and try again.")
