"""`wfrp-phases import`: stat blocks as the combatants of a fight file."""

from typing import TYPE_CHECKING, BinaryIO

import click

if TYPE_CHECKING:
    from wfrp_phases.formats.statblocks import Block


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list, with the notes on standard error.")
def command(file: BinaryIO, as_json: bool) -> None:
    """Read stat blocks and print them as combatants for a fight file.

    FILE is text copied from a book, a forum or a spreadsheet; - reads standard input.
    """
    import json

    from wfrp_phases.formats.statblocks import read_blocks
    from wfrp_phases.rulebook.document import MOST_BYTES, text_of
    from wfrp_phases.rulebook.errors import Unreadable
    from wfrp_phases.site import site_rulebook

    name = click.format_filename(getattr(file, "name", "<stdin>"))
    text, book = text_of(file.read(MOST_BYTES + 1), name), site_rulebook()
    try:
        blocks = read_blocks(text, book)
    except Unreadable as fault:
        fault.file = name
        raise
    if not as_json:
        click.echo("\n".join(["combatants:", *(f"  {line}" for block in blocks for line in _yaml(block))]).encode())
        return
    for block in blocks:
        for note in block.left_out:
            click.echo(f"{block.combatant.name}: {note}", err=True)
    click.echo(json.dumps([block.entry for block in blocks], indent=2, ensure_ascii=False).encode())


def _yaml(block: "Block") -> list[str]:
    import yaml

    class Dumper(yaml.SafeDumper):
        def represent_data(self, data: object) -> yaml.Node:
            node: yaml.Node = super().represent_data(data)
            if isinstance(node, yaml.CollectionNode):
                node.flow_style = data is not block.entry  # one key a line, with each list on its key's line
            return node

    first, *rest = yaml.dump(block.entry, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=100).splitlines()
    return [f"- {first}", *(f"  {line}" for line in rest), *(f"  # {note}" for note in block.left_out)]
