"""Where the site's files are, and its rulebook, compiled once for each state of those files."""

import hashlib
import os
import pickle
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from wfrp_phases.rulebook.model import Rulebook

PACKAGE = Path(__file__).parent

PROJECT = PACKAGE / "project" if (PACKAGE / "project").is_dir() else PACKAGE.parent.parent
"""The project's own pages, rules and pins: inside the package in a wheel, around it in a checkout."""


def find_site() -> Path:
    """The folder with mkdocs.yml and rules/: the current one, else the packaged one."""
    here = Path.cwd()
    return here if (here / "mkdocs.yml").is_file() and (here / "rules").is_dir() else PROJECT


def cache_folder() -> Path:
    return Path(os.environ.get("WFRP_PHASES_CACHE") or user_cache_path("wfrp-phases"))


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(file for file in folder.rglob(pattern) if file.is_file() and "__pycache__" not in file.parts)


def digest(folder: Path, files: Iterable[Path]) -> str:
    """A short hash of these files' contents and of their names within `folder`."""
    found = hashlib.sha256()
    for file in files:
        content = file.read_bytes()
        found.update(os.fsencode(f"{file.relative_to(folder).as_posix()}:{len(content)}:") + content)
    return found.hexdigest()[:12]


def site_rulebook(site: Path | None = None) -> Rulebook:
    rules, reader = (site or find_site()) / "rules", PACKAGE / "rulebook"
    state = (digest(rules, files_in(rules)) + digest(reader, files_in(reader))).encode()
    cached = cache_folder() / "rulebooks" / hashlib.sha256(os.fsencode(rules)).hexdigest()[:12]
    with suppress(OSError, EOFError, pickle.UnpicklingError), cached.open("rb") as file:
        if file.read(len(state)) == state:
            book: Rulebook = pickle.load(file)
            return book

    from wfrp_phases.rulebook.load import load_rulebook

    book = load_rulebook(rules)
    with suppress(OSError):  # a cache that cannot be written only costs time
        cached.parent.mkdir(parents=True, exist_ok=True)
        draft = cached.with_suffix(f".{os.getpid()}")
        draft.write_bytes(state + pickle.dumps(book))
        draft.replace(cached)
    return book
