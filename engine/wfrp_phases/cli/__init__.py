"""The command line. Each module here is one command, imported only when it is run."""

from importlib import import_module
from pathlib import Path
from typing import Any

import click

from wfrp_phases.rulebook.errors import Unreadable


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(file.stem.rstrip("_") for file in Path(__file__).parent.glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # A command that is also a Python keyword has its module named with a trailing underscore.
        for file in Path(__file__).parent.glob("[a-z]*.py"):
            if file.stem.rstrip("_") == cmd_name:
                command: click.Command = import_module(f"{__name__}.{file.stem}").command
                return command
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader of a pipe has gone
        except Unreadable as fault:
            click.echo(str(fault), err=True)
        except OSError as fault:
            click.echo(f"{fault.filename}: {fault.strerror}." if fault.filename else str(fault), err=True)
        raise SystemExit(2)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wfrp-phases")
def main() -> None:
    """The rules site and table tool for phase combat and Dodge and Move in WFRP 2nd edition.

    Commands use the site in the current folder if there is one, else the packaged one.
    """
