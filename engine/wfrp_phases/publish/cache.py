"""Slow build steps, kept in the user's cache under a hash of what went into them."""

import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from wfrp_phases.site import cache_folder

KEPT = 8
"""How many results of one step are kept, besides any used in the last hour: another build may be reading those."""


def cached(step: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills. It appears whole or not at all, so that builds can run side by side."""
    folder = cache_folder() / step / key
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
            draft = Path(scratch, key)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another build has just made the same thing
                    raise
        _prune(folder.parent)
    folder.touch()
    return folder


def _prune(step: Path) -> None:
    last_used = sorted((folder.stat().st_mtime, folder) for folder in step.iterdir())
    for when, folder in last_used[:-KEPT]:
        if when < time.time() - 3600:
            shutil.rmtree(folder, ignore_errors=True)
