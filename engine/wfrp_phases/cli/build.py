"""`wfrp-phases build`."""

import logging
from pathlib import Path
from urllib.parse import urlsplit

import click

from wfrp_phases.site import find_site


@click.command()
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="A new or empty folder.")
@click.option("--site-url", metavar="URL", help="The address that the site will be served at.")
def command(out: Path, site_url: str | None) -> None:
    """Write the complete static site."""
    from wfrp_phases.publish.build import build_site
    from wfrp_phases.publish.log import mkdocs_messages

    if site_url and urlsplit(site_url).scheme not in ("http", "https"):
        raise click.BadParameter("give the whole address, from https:// on.", param_hint="--site-url")
    with mkdocs_messages(logging.WARNING):
        build_site(find_site(), out, site_url)
    click.echo(f"The site is in {out}.")
