"""The fighters of an example, as the reader has changed them."""

from functools import partial
from typing import Any, NamedTuple

from wfrp_phases.combat.kit import EMPTY_HAND, Kit, is_empty
from wfrp_phases.combat.notes import Note, note
from wfrp_phases.combat.setup import Combatant, CustomWeapon
from wfrp_phases.formats.profile_checks import MOST_NUMBER
from wfrp_phases.rulebook.mechanics import Switches
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import slug
from wfrp_phases.views.changes import Changes, Control
from wfrp_phases.views.example.rolls import standing_dice
from wfrp_phases.views.kit_choices import abilities, weapons
from wfrp_phases.views.typed import typed_number

SCORES = {"ws": "WS", "bs": "BS", "ag": "Ag", "w": "Wounds"}


class WhatIf(NamedTuple):
    """Something to take from a fighter with one tap."""

    text: str
    name: str
    value: str
    taken: bool


class Sheet(NamedTuple):
    profile: Combatant
    controls: list[Control]
    what_ifs: list[WhatIf]
    notes: list[Note]


def sheet(book: Rulebook, ruled: Switches, profile: Combatant, changes: Changes) -> Sheet:
    key, kit, new = slug(profile.name), Kit(book, profile), dict[str, Any]()
    what_ifs, whose = [], f"Take away {profile.name}’s"
    for hand, label, arm in (("weapon", "Weapon", kit.weapon), ("off_hand", "Off hand", kit.off_hand)):
        name, usual = f"{key}-{slug(hand)}", _held(getattr(profile, hand), arm.own[0][0] if arm else EMPTY_HAND)
        offered = weapons(book, off_hand=hand == "off_hand") | ({usual: arm.name} if arm else {})
        if (held := changes.choice(name, label, offered, usual)) != usual:
            new[hand] = held
        if hand == "off_hand" and arm:
            what_ifs.append(WhatIf(f"{whose} {arm.name.lower()}", name, EMPTY_HAND, held == EMPTY_HAND))
    shoots = new.get("weapon") in book.weapons and book.weapons[new["weapon"]].range
    for score, label in SCORES.items():
        value, parse = getattr(profile, score), partial(typed_number, label=label, least=0, most=MOST_NUMBER)
        if value is not None or (score == "bs" and shoots):
            new[score] = changes.box(f"{key}-{score}", label, value, parse)
    new["a"] = changes.number(f"{key}-a", "Attacks", profile.a, 1, MOST_NUMBER)
    new["dice"], doubles = standing_dice(book, ruled, profile.dice, key, changes)

    owned = {book.aliases.get(slug(name.partition("+")[0])): name for name in (*profile.skills, *profile.talents)}
    kept = dict(owned)
    for each, title in abilities(book, owned).items():
        has = changes.toggle(f"{key}-{each}", title, each in owned)
        if each in owned:
            what_ifs.append(WhatIf(f"{whose} {title}", f"{key}-{each}", "no", not has))
        kept[each] = owned.get(each, each) if has else ""
    if kept != dict.fromkeys(kept, "") | owned:
        new["skills"] = tuple(name for each, name in kept.items() if name and each in book.skills)
        new["talents"] = tuple(name for each, name in kept.items() if name and each in book.talents)
    notes = [note("doubles-act-twice.roll-again", who=profile.name)] * doubles
    return Sheet(profile._replace(**new), changes.controls(), what_ifs, notes)


def _held(hand: str | CustomWeapon, weapon: str) -> str:
    return "own" if isinstance(hand, CustomWeapon) else EMPTY_HAND if is_empty(hand) else weapon
