"""Building the site into a folder, touching nothing there that an earlier build did not write."""

import shutil
import tempfile
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config

from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.site import files_in

RECORD = ".wfrp-phases-files"
"""Marks a folder as built here, and lists what the build wrote."""


def build_site(site: Path, out: Path, url: str | None = None) -> None:
    """A build that fails leaves `out` as it was."""
    if any(out.resolve().is_relative_to((site / source).resolve()) for source in ("docs", "rules")):
        raise Unreadable("This is among the site's own sources. Choose a folder outside them.", file=str(out))
    if out.exists() and any(out.iterdir()) and not (out / RECORD).is_file():
        raise Unreadable("This folder holds files that no build wrote. Choose a new or empty one.", file=str(out))
    with tempfile.TemporaryDirectory() as draft:
        config = load_config(str(site / "mkdocs.yml"), site_dir=draft, site_url=url, strict=True)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
        _replace(Path(draft), out)


def _replace(draft: Path, out: Path) -> None:
    record = out / RECORD
    before = set(record.read_text("utf-8").splitlines()) if record.is_file() else set()
    now = [file.relative_to(draft).as_posix() for file in files_in(draft)]
    out.mkdir(parents=True, exist_ok=True)
    for file in files_in(out):
        if file.relative_to(out).as_posix() in before:
            file.unlink()
            for folder in file.parents:
                if folder == out or any(folder.iterdir()):
                    break
                folder.rmdir()
    record.write_text("\n".join(now), "utf-8")
    for name in now:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(draft / name, out / name)
