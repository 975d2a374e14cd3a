"""A block's weapons, and which of them are in hand."""

import re
from typing import NamedTuple

from wfrp_phases.combat.setup import CustomWeapon
from wfrp_phases.formats.statblocks.abilities import note_choice
from wfrp_phases.formats.statblocks.labels import DASH, NOTHING, folded
from wfrp_phases.formats.statblocks.vocabulary import Item, Vocabulary, listed
from wfrp_phases.rulebook.errors import quoted
from wfrp_phases.rulebook.mechanics import Weapon

_DAMAGE = re.compile(
    rf"\b(?:sb|bf)\b(?: ?(?P<sign>[+{DASH}]) ?(?P<change>\d\d?)\b)?(?! ?[+{DASH}] ?\d)"
    rf"|\b(?:damage|dmg|degats|obrazenia):? (?P<after>\d\d?)\b(?! ?\+)|(?<![\w+{DASH}])(?P<before>\d\d?) (?:damage|dmg)"
)
_CRAFT = re.compile(r"^(?:best|good|common|poor)(?:[ -](?:craftsmanship|quality))? ", re.IGNORECASE)
_COUNT = re.compile(r"^(?:\d\d? ?x?|two|(?:pair|brace) of) | x ?\d\d?$", re.IGNORECASE)


class Held(NamedTuple):
    item: Item
    entry: str | CustomWeapon
    weapon: Weapon


def weapons_of(text: str, words: Vocabulary, notes: list[str]) -> dict[str, str | CustomWeapon]:
    """The first weapon listed is in hand, and the best of the others at parrying is in the off-hand."""
    roles = {weapon.role: words.title(rule) for rule, weapon in words.book.weapons.items()}
    if folded(text).strip(" ,.") in NOTHING:
        return {"weapon": roles["unarmed"]}
    carried, unknown = [], []
    for alternatives in words.choices(text):
        if held := next(filter(None, (_held(item, words, notes) for item in alternatives)), None):
            carried.append(held)
            note_choice(alternatives, held.item, notes)
        else:
            unknown.append(" or ".join(item.printed for item in alternatives))
    if unknown:
        notes.append(f"Not among this site's weapons, and with no damage given: {listed(unknown)}.")
    seconds = sorted((each for each in carried if each.weapon.off_hand_parry), key=lambda each: -_guard(each, words))
    firsts = [each for each in carried if not (each.weapon.off_hand_parry and _guard(each, words))]
    # A light weapon that suits the off-hand gives way to any other.
    main = min(firsts, key=lambda each: each.weapon.off_hand_parry and each.weapon.damage < 0, default=None)
    free = not (main and main.weapon.two_handed)
    off = next((each for each in seconds if free and each is not main), None)
    if (carried or unknown) and not main:
        notes.append(f"With no other weapon to strike with, the default stands in: {quoted(roles['default'])}.")
    if off and not _guard(off, words):
        notes.append(f"{quoted(off.item.printed)} was put in the off-hand.")
    if spare := [each.item.printed for each in carried if each is not main and each is not off]:
        notes.append(f"Carried but not in hand: {listed(spare)}.")
    return {key: held.entry for key, held in (("weapon", main), ("off_hand", off)) if held}


def _guard(held: Held, words: Vocabulary) -> int:
    return held.weapon.effect.parry + sum(words.book.qualities[each].parry for each in held.weapon.qualities)


def _held(item: Item, words: Vocabulary, notes: list[str]) -> Held | None:
    book, remarks = words.book, [part.strip() for part in re.split(r"[(),;]| and ", item.bracket) if part.strip()]
    damage = _DAMAGE.search(folded(item.printed))
    name = item.name if not damage or item.bracket else item.printed[: damage.start()].strip(f" :{DASH}")
    single = _COUNT.sub("", _CRAFT.sub("", name))
    names = (item.printed, single, *remarks, *(f"{remark} {single}" for remark in remarks))
    found = [rule for each in names if (rule := words.find(each, book.weapons))]
    # "Great Weapon (Axe)" and "Axe (Great Weapon)" both mean the one that is not the default.
    rule = next((each for each in found if book.weapons[each].role != "default"), found[0] if found else "")
    if not name or not (rule or damage):
        return None
    weapon = book.weapons[rule] if rule else Weapon()
    stated = [each for remark in remarks if (each := words.find(remark, book.qualities))]
    changed = weapon._replace(qualities=tuple(dict.fromkeys((*weapon.qualities, *stated))))
    if damage:
        fixed, change = damage["after"] or damage["before"], int(damage["change"] or 0)
        amount = int(fixed) if fixed else change if damage["sign"] == "+" else -change
        changed = changed._replace(damage=amount, adds_strength=not fixed)
    used = book.weapons.keys() | book.qualities.keys()
    if single != name or any(not words.find(each, used) and not _DAMAGE.search(folded(each)) for each in remarks):
        notes.append(f"{quoted(item.printed)} was read as {quoted(words.title(rule) if rule else name)}.")
    if rule and changed == weapon:
        return Held(item, words.title(rule), weapon)
    qualities = tuple(map(words.title, changed.qualities)) or None
    like = words.title(rule) if rule else ""
    custom = CustomWeapon(name, like, damage=changed.damage, adds_strength=changed.adds_strength, qualities=qualities)
    return Held(item, custom, changed)
