"""All that a built site gains beyond its pages: scripts, styles and the Python runtime."""

import json
import shutil
from pathlib import Path
from typing import Any, NamedTuple

from wfrp_phases.publish.cache import cached
from wfrp_phases.publish.npm import NODE_SCRIPTS, packages, run_node
from wfrp_phases.publish.runtime import runtime_files
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.site import digest, files_in

FOLDER = "assets/bundle"
"""Where it all goes in the site. Every name there holds a hash of the file's contents."""

SOURCES = ("scripts", "styles")
"""The folders of docs/assets that reach the site only through the bundle."""


class Bundle(NamedTuple):
    book: Rulebook
    scripts: Path
    entries: dict[str, Any]
    """As node/bundle.mjs lists them."""
    runtime: dict[str, tuple[str, bytes]]


def make_bundle(assets: Path, book: Rulebook) -> Bundle:
    key = digest(assets, files_in(assets)) + digest(NODE_SCRIPTS, [NODE_SCRIPTS / "bundle.mjs"])
    scripts = cached("scripts", key + packages().parent.name, lambda folder: run_node("bundle.mjs", assets, folder))
    return Bundle(book, scripts, json.loads((scripts / "entries.json").read_bytes()), runtime_files(book))


def write_bundle(bundle: Bundle, site: Path) -> None:
    shutil.copytree(bundle.scripts / "bundle", site / FOLDER, dirs_exist_ok=True)
    for name, content in bundle.runtime.values():
        (site / FOLDER / name).write_bytes(content)
    (site / "rulebook.json").write_text(json.dumps(_published(bundle.book), ensure_ascii=False, indent=1), "utf-8")


def _published(value: object) -> object:
    """Plain data with every field spelt out: a reader of the JSON cannot know the engine's defaults."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _published(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return sorted(value)
    return [_published(item) for item in value] if isinstance(value, tuple | list) else value
