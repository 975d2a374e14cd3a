"""`wfrp-phases serve`."""

import errno
import logging

import click

from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.site import find_site


@click.command()
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
def command(port: int) -> None:
    """Serve the site on this computer, rebuilding it after each edit."""
    from mkdocs.commands.serve import serve

    from wfrp_phases.publish.log import mkdocs_messages

    try:
        with mkdocs_messages(logging.INFO):
            serve(str(find_site() / "mkdocs.yml"), dev_addr=f"127.0.0.1:{port}")
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            raise Unreadable(f"Port {port} is in use. Choose another with --port.") from None
        raise
