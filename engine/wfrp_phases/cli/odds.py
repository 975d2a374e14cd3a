"""`wfrp-phases odds`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO

import click

if TYPE_CHECKING:
    from wfrp_phases.formats.fight_file import FightFile
    from wfrp_phases.odds.brawl import Targeting
    from wfrp_phases.rulebook.model import Rulebook

FILE = click.argument("file", type=click.File("rb"))
JSON = click.option("--json", "as_json", is_flag=True, help="Print the figures in full, as JSON.")


@click.group()
def command() -> None:
    """Work out the chances in a fight file."""


@command.command()
@FILE
@click.option("--roll", metavar="N|pass", help="The attack roll, or pass for any hit.  [default: not yet rolled]")
@click.option("--modifier", type=click.IntRange(-999, 999), default=0, help="Added to the attacker's WS or BS.")
@JSON
def exchange(file: BinaryIO, roll: str | None, modifier: int, as_json: bool) -> None:
    """Exact: each defence, where the first of two combatants attacks the second."""
    from wfrp_phases.views.odds.report import exchange_report

    with _opened(file) as (book, fight):
        _print(*exchange_report(book, fight, roll, modifier), as_json)


@command.command()
@FILE
@click.option("--tactics", is_flag=True, help="Add the table of tactic against tactic.")
@click.option("--rulings", is_flag=True, help="Add how far each ruling moves the result.")
@JSON
def duel(file: BinaryIO, tactics: bool, rulings: bool, as_json: bool) -> None:
    """Exact: which of two combatants deals the first critical hit, from the start of the fight.

    Phase dice that are not given are averaged over every roll.
    """
    from wfrp_phases.views.odds.report import duel_report

    with _opened(file) as (book, fight):
        _print(*duel_report(book, fight, tactics, rulings), as_json)


@command.command()
@FILE
@click.option("--fights", type=click.IntRange(1, 1_000_000), default=2000, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True, help="The same seed gives the same figures.")
@click.option("--targeting", type=click.Choice(["spread", "weakest", "random"]), default="spread", show_default=True)
@click.option("--arrivals", is_flag=True, help="Those who have yet to arrive join at once.")
@JSON
def encounter(file: BinaryIO, fights: int, seed: int, targeting: "Targeting", arrivals: bool, as_json: bool) -> None:
    """Simulated: each side's chance, from after the file's last step. Exits 1 if the rules refuse a step."""
    from wfrp_phases.views.odds.report import encounter_report

    with _opened(file) as (book, fight):
        _print(*encounter_report(book, fight, fights, seed, targeting, arrivals), as_json)


@contextmanager
def _opened(file: BinaryIO) -> Iterator[tuple["Rulebook", "FightFile"]]:
    from wfrp_phases.combat.notes import Refused
    from wfrp_phases.formats.fight_file import fight_document, fight_from
    from wfrp_phases.rulebook.document import MOST_BYTES
    from wfrp_phases.rulebook.errors import Unreadable
    from wfrp_phases.site import site_rulebook

    book, document = site_rulebook(), fight_document(file.read(MOST_BYTES + 1), file.name)
    with document.located():
        try:
            yield book, fight_from(document.data, book)
        except Refused as refused:
            if refused.why.rule == "unknown-numbers":
                raise Unreadable(refused.why.text(book), ("combatants",)) from None
            click.echo(f"Refused: {refused.why.text(book)} [{refused.why.rule}]", err=True)
            raise SystemExit(1) from None


def _print(figures: dict[str, object], lines: list[str], as_json: bool) -> None:
    import json

    click.echo(json.dumps(figures) if as_json else "\n".join(lines))
