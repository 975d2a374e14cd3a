"""The one Jinja environment behind every view."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from wfrp_phases import views

TEMPLATES = f"{views.__path__[0]}/templates"  # not a Path: the browser's start does without pathlib

environment = Environment(
    loader=FileSystemLoader(TEMPLATES),  # the browser puts the precompiled templates in its place
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, /, **context: object) -> str:
    return environment.get_template(template).render(context)
