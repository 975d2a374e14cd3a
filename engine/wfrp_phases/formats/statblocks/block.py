"""One creature as a combatant, with an account of what was and was not understood."""

from typing import Any, NamedTuple

from wfrp_phases.combat.setup import Armour, Combatant, CustomWeapon
from wfrp_phases.formats.profile_checks import checked_combatant
from wfrp_phases.formats.statblocks.abilities import abilities_of
from wfrp_phases.formats.statblocks.armour import armour_of
from wfrp_phases.formats.statblocks.creatures import Creature
from wfrp_phases.formats.statblocks.scores import FIELDS, numbers_of
from wfrp_phases.formats.statblocks.vocabulary import Vocabulary, listed
from wfrp_phases.formats.statblocks.weapons import weapons_of
from wfrp_phases.rulebook.errors import Unreadable, quoted
from wfrp_phases.rulebook.records import plain, read


class Block(NamedTuple):
    combatant: Combatant
    understood: tuple[tuple[str, str], ...]
    """Labels and values to show. The name is not among them."""
    left_out: tuple[str, ...]
    """Sentences on what was not understood, or was chosen."""
    entry: dict[str, Any]
    """The combatant as in a fight file, with every number that was given, even one equal to its default."""


def block_of(creature: Creature, name: str, words: Vocabulary) -> Block:
    notes = []
    if name != creature.name:
        printed = (
            f"The name {quoted(creature.name)} was changed" if creature.name else "No name was found, so it is set"
        )
        notes.append(f"{printed} to {quoted(name)}.")
    if creature.interleaved:
        notes.append("Two creatures' columns are interleaved. Their profiles were matched by SB and TB.")
    numbers = numbers_of(creature.rows, notes)
    texts = {kind: passage.text for kind, passage in creature.lists.items()}
    entry: dict[str, Any] = {"name": name} | {FIELDS[key]: number for key, number in numbers.items()}
    if (armour := armour_of(creature.lists, notes)) is not None:
        entry["armour"] = armour
    entry |= plain(weapons_of(f"{texts.get('Weapons', '')},{texts.get('Second', '')}", words, notes))
    entry |= abilities_of(f"{texts.get('Skills', '')},{texts.get('Talents', '')}", words, notes)
    if unused := [
        " ".join((each.heading or each.text).split()) for each in creature.unused if any(map(str.isalnum, each.text))
    ]:
        notes.append(f"Not used: {listed(unused)}.")
    try:
        combatant = checked_combatant(words.book, read(Combatant, entry))
    except Unreadable as fault:
        raise Unreadable(fault.cause, line=creature.rows[0].line) from None
    shown = [("Fortune" if key == "FP" else key, str(number)) for key, number in numbers.items()]
    for key in ("armour", "weapon", "off_hand", "skills", "talents"):
        if key in entry:
            shown.append((key.replace("_", "-").capitalize(), _in_words(getattr(combatant, key))))
    return Block(combatant, tuple(shown), tuple(dict.fromkeys(" ".join(note.split()) for note in notes)), entry)


def _in_words(value: object) -> str:
    if isinstance(value, Armour):
        return ", ".join(f"{location} {points}" for location, points in value._asdict().items())
    if isinstance(value, CustomWeapon):
        damage = (
            f"SB{value.damage or 0:+}".removesuffix("+0").replace("-", "−") if value.adds_strength else value.damage
        )
        return f"{value.name} ({', '.join((f'damage {damage}', *(value.qualities or ())))})"
    return ", ".join(value) if isinstance(value, tuple) else str(value)
