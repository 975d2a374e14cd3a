"""The macros that pages call.

Each module here lists its macros in `__all__`. A macro takes a `Here` and then the page's arguments, and returns HTML.
A module may also have `files(here)`, giving further files for the built site as text by path.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from mkdocs.exceptions import PluginError

from wfrp_phases.formats.foes import check_foes
from wfrp_phases.publish.macros.here import Here
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import ROOT
from wfrp_phases.site import site_rulebook


def define_env(env: Any) -> None:
    """Runs for every build, so a rule edited under `serve` is read afresh."""
    site = Path(env.conf.config_file_path).parent
    macros = {name: getattr(module, name) for module in _modules() for name in getattr(module, "__all__", ())}
    here = env.variables["here"] = Here(site_rulebook(site), ROOT, site, macros)
    env.variables["faults"] = []
    try:
        check_foes(here.book, site / "rules")
    except Unreadable as fault:
        raise PluginError(str(fault)) from None
    for name, macro in macros.items():
        env.macro(partial(_call, env, macro), name)


def on_post_page_macros(env: Any) -> None:
    """A fault raised inside a macro would be printed with a traceback, so it waits until here."""
    if env.variables["faults"]:
        raise PluginError(env.variables["faults"][0])


def on_post_build(env: Any) -> None:
    for module in _modules():
        for name, text in (module.files(env.variables["here"]) if hasattr(module, "files") else {}).items():
            path = Path(env.conf.site_dir, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")


def _modules() -> list[ModuleType]:
    return [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]


def _call(env: Any, macro: Callable[..., str], /, *arguments: object, **named: object) -> str:
    here = env.variables["here"]._replace(root="../" * env.page.url.count("/") or "./")
    try:
        return macro(here, *arguments, **named)
    except Unreadable as fault:
        env.variables["faults"].append(str(fault) if fault.file else f"{env.page.file.src_uri}: {fault}")
        return ""
