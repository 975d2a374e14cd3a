"""`wfrp-phases check`."""

import click

from wfrp_phases.formats.examples import check_examples
from wfrp_phases.formats.foes import check_foes
from wfrp_phases.site import find_site, site_rulebook
from wfrp_phases.views.can_i.arguments import read_topics


@click.command()
def command() -> None:
    """Validate the rules and replay every example."""
    book = site_rulebook()
    check_foes(book, find_site() / "rules")
    read_topics(book, find_site() / "rules" / "arguments")
    examples = check_examples(book, find_site() / "rules" / "examples")
    click.echo(f"All is well. Rules read: {len(book.rules)}. Examples replayed: {len(examples)}.")
