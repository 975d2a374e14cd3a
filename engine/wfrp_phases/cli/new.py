"""`wfrp-phases new`."""

from pathlib import Path

import click

from wfrp_phases.site import find_site


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Copy out an editable site for another table."""
    from wfrp_phases.publish.copy import copy_site

    copy_site(find_site(), folder)
    click.echo(f"Your copy is in {folder}. Run `wfrp-phases serve` there; its README.md says what comes next.")
