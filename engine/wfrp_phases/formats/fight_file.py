"""The fight file: one format for examples, tests, autosave, export and share links."""

import re
from collections import Counter
from typing import NamedTuple

from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.steps import Standing, Step
from wfrp_phases.formats.profile_checks import MOST_COMBATANTS, MOST_STEPS, TOO_MANY_COMBATANTS, Roster, checked_rulings
from wfrp_phases.formats.step_checks import checked_step
from wfrp_phases.rulebook.document import Document, text_of
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import plain, read, slug

FORMAT = 1
_TOO_MANY_STEPS = f"Too many steps: the limit is {MOST_STEPS:,}."


class FightFile(NamedTuple):
    combatants: tuple[Combatant, ...]
    format: int = FORMAT
    title: str = ""
    about: str = ""
    rulings: dict[str, bool] = {}  # noqa: RUF012
    steps: tuple[Step, ...] = ()
    rulebook: str = ""
    """The fingerprint of the rules that a saved fight was played under."""
    state: dict[str, Standing] = {}  # noqa: RUF012
    """How a saved fight stood after its last step, so that edited rules cannot rewrite it unnoticed."""


def read_fight(content: bytes | str, name: str, book: Rulebook) -> FightFile:
    """A fight file in YAML or JSON, or `Unreadable` with the file, the line and the cause."""
    document = fight_document(content, name)
    with document.located():
        return fight_from(document.data, book)


def fight_document(content: bytes | str, name: str) -> Document:
    """Counts keys first, since parsing a file that is far past a limit would take seconds. `fight_from` is exact."""
    text = text_of(content, name)
    keys = Counter(re.findall(r"""\b(do|ag|set)["']? ?:""", text.lower()))
    if keys["do"] > MOST_STEPS:
        raise Unreadable(_TOO_MANY_STEPS, file=name)
    if keys["ag"] - keys["set"] > 10 * MOST_COMBATANTS:
        raise Unreadable(TOO_MANY_COMBATANTS, file=name)
    return Document(text, name)


def fight_from(data: object, book: Rulebook) -> FightFile:
    """A fight file from plain data, with its names and dice vetted."""
    if not isinstance(data, dict):
        raise Unreadable("This is not a fight file: it has no list of “combatants”.")
    top = {slug(key): value for key, value in data.items()}
    check_format(top.get("format"))
    if isinstance(steps := top.get("steps"), list) and len(steps) > MOST_STEPS:
        raise Unreadable(_TOO_MANY_STEPS, ("steps",))
    fight, roster = read(FightFile, data), Roster(book)
    return fight._replace(
        rulings=checked_rulings(book, fight.rulings, ("rulings",)),
        combatants=tuple(roster.add(each, ("combatants", at)) for at, each in enumerate(fight.combatants)),
        steps=tuple(checked_step(each, roster, ("steps", at)) for at, each in enumerate(fight.steps)),
    )


def check_format(stated: object) -> None:
    """Comes before all other reading, since a newer format may have keys that this one would call mistakes."""
    version = read(int, stated or FORMAT, ("format",))
    if version != FORMAT:
        age = "a newer format" if version > FORMAT else "an unknown format"
        raise Unreadable(f"This is in {age} ({version}). This version of the site reads format {FORMAT}.", ("format",))


def fight_data(fight: FightFile) -> dict[str, object]:
    """The plain data of a fight file, in the order that people read it."""
    data = {"format": FORMAT, **plain(fight)}
    order = ("format", "title", "about", "rulings", "combatants", "steps", "rulebook", "state")
    return {key: data[key] for key in order if key in data}


def as_yaml(data: object) -> str:
    """Plain data as YAML, with each innermost list or mapping on a line of its own."""
    import yaml  # the browser loads PyYAML only when a file is opened or saved

    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=200)
