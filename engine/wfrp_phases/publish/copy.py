"""An editable, deployable copy of the site for another table."""

import shutil
import tomllib
from pathlib import Path

from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.site import PACKAGE, PROJECT, files_in

_EDITABLE = ("mkdocs.yml", "docs", "rules")


def copy_site(site: Path, folder: Path) -> None:
    """The copy holds the engine too, so that its workflow builds it with nothing from this project's repository."""
    if folder.exists() and any(folder.iterdir()):
        raise Unreadable("This folder already holds files. Choose a new or empty one.", file=str(folder))
    settings = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))
    copies = {Path("README.md"): Path(__file__).with_name("copy-readme.md")}
    for name in settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]:
        home = site if name in _EDITABLE else PROJECT
        copies |= {file.relative_to(home): file for file in files_in(home / name) or [home / name]}
    for file in files_in(PACKAGE):
        if not file.is_relative_to(PACKAGE / "project"):
            copies["engine" / file.relative_to(PACKAGE.parent)] = file
    for name, file in copies.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / name)
