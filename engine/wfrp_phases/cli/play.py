"""`wfrp-phases play`."""

from typing import BinaryIO

import click


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the state after the last accepted step, as JSON.")
def command(file: BinaryIO, as_json: bool) -> None:
    """Replay a fight file and narrate it. Exits 1 if the rules refuse a step."""
    import json

    from wfrp_phases.combat.summary import summary
    from wfrp_phases.formats.fight_file import read_fight
    from wfrp_phases.formats.replay import differences, outcome
    from wfrp_phases.rulebook.document import MOST_BYTES
    from wfrp_phases.site import site_rulebook
    from wfrp_phases.views.narration import narrated

    book = site_rulebook()
    fight = read_fight(file.read(MOST_BYTES + 1), file.name, book)
    lines, last = ([], outcome(book, fight)) if as_json else narrated(book, fight)
    refused = None
    if last.refusal and last.stops:
        refused = {"step": last.number, "rule": last.refusal.rule, "message": last.refusal.text(book)}
    click.echo(json.dumps({**summary(last.fight), "refused": refused}) if as_json else "\n".join(lines))
    if as_json and not refused:
        for change in differences(last.fight, fight.state):
            click.echo(f"Not as it was saved: {change}", err=True)
    if refused:
        click.echo("Step {step} is refused: {message} [{rule}]".format(**refused), err=True)
        raise SystemExit(1)
