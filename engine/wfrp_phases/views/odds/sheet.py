"""One combatant as the fields of a form, and back. A field's name is its key and then the sheet's number: `ws1`."""

import json
from typing import NamedTuple

from wfrp_phases.combat.kit import EMPTY_HAND, Kit, is_empty, rule_id
from wfrp_phases.combat.setup import Armour, Combatant, CustomWeapon, Tactics
from wfrp_phases.formats.profile_checks import (
    MOST_ACTIONS,
    MOST_COMBATANTS,
    MOST_NAME,
    MOST_NUMBER,
    checked_combatant,
    checked_phase_dice,
)
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import plain, read
from wfrp_phases.views.typed import typed_number

SCORES = {"ws": "WS", "bs": "BS", "s": "S", "t": "T", "ag": "Ag", "a": "A", "w": "W"}
ARMOUR = {"armour": "Armour", **{place: place.title() for place in Armour._fields}}
RANGES = {
    **{key: (label, 0, MOST_NUMBER) for key, label in (SCORES | ARMOUR).items()},
    "a": ("A", 1, MOST_NUMBER),
    "count": ("How many", 1, MOST_COMBATANTS),
    "actions": ("Actions", 1, MOST_ACTIONS),
}
KEYS = ("name", "side", *RANGES, "weapon", "off", "skill", "talents", "tactic", "dice", "minion")

Fields = dict[str, str]


class Sheet(NamedTuple):
    number: int
    fields: Fields
    """Every key, as it was typed."""
    faults: dict[str, str]
    combatant: Combatant | None
    """None while there is a fault."""
    size: int
    """How many alike."""

    @property
    def name(self) -> str:
        return " ".join(self.fields["name"].split())[:MOST_NAME] or f"Fighter {self.number}"


def read_sheet(book: Rulebook, number: int, fields: Fields) -> Sheet:
    sheet = Sheet(number, {key: fields.get(key, "") for key in KEYS}, {}, None, 1)
    typed, faults, numbers = sheet.fields, sheet.faults, dict[str, int | None]()
    for key, limits in RANGES.items():
        try:
            numbers[key] = typed_number(typed[key], *limits)
        except Unreadable as fault:
            faults[key] = fault.cause
    if numbers.get("ag", 0) is None:
        faults["ag"] = "Give an Agility."
    try:
        dice = read(tuple[int, ...], typed["dice"], ("Phase dice",))
        dice = checked_phase_dice(book, dice, numbers.get("actions"), ())
    except Unreadable as fault:
        faults["dice"] = fault.cause
    if faults:
        return sheet
    worn = {place: numbers["armour"] if numbers[place] is None else numbers[place] for place in Armour._fields}
    try:
        entry = {
            **{key: numbers[key] for key in (*SCORES, "actions")},
            **{"name": sheet.name, "side": " ".join(typed["side"].split()), "armour": worn, "dice": list(dice)},
            **{"weapon": _held(typed["weapon"]), "off_hand": _held(typed["off"]), "out_at_zero": bool(typed["minion"])},
            **{"skills": typed["skill"], "talents": typed["talents"], "tactics": {"defence": typed["tactic"]}},
        }
        combatant = checked_combatant(book, read(Combatant, entry))
    except Unreadable as fault:
        return sheet._replace(faults={"kit": fault.cause})
    return Sheet(number, typed | _choices(book, combatant), {}, combatant, numbers["count"] or 1)


def fields_of(book: Rulebook, combatant: Combatant) -> Fields:
    worn = Kit(book, combatant).armour
    numbers = {key: getattr(combatant, key) for key in (*SCORES, "actions")}
    usual = max(worn, key=worn.count)
    numbers |= {"armour": usual} | {place: points for place, points in worn._asdict().items() if points != usual}
    return {
        **{key: str(value) for key, value in numbers.items() if value is not None},
        **_choices(book, combatant),
        "name": combatant.name,
        "side": combatant.side,
        "minion": "on" if combatant.out_at_zero else "",
    }


def _choices(book: Rulebook, combatant: Combatant) -> Fields:
    """The fields that are picked from lists, spelt as those lists have them."""
    kit = Kit(book, combatant._replace(a=1))
    mastery = "".join(f"+{bonus}" for _, bonus in Kit(book, Combatant("", 0, skills=combatant.skills)).dodge or ())
    default = next(each for each, weapon in book.weapons.items() if weapon.role == "default")
    weapon = _listed(book, combatant.weapon)
    return {
        "weapon": "" if weapon == default else weapon,
        "off": "" if is_empty(combatant.off_hand) else _listed(book, combatant.off_hand),
        "skill": "" if kit.dodge is None else dodging_skill(book) + mastery,
        "talents": ",".join(kit.talents),
        "tactic": "" if combatant.tactics == Tactics() else combatant.tactics.defence,
    }


def dodging_skill(book: Rulebook) -> str:
    return next((each for each, skill in book.skills.items() if skill.dodges), "")


def _listed(book: Rulebook, held: str | CustomWeapon) -> str:
    """A weapon of the GM's own travels as JSON."""
    if isinstance(held, CustomWeapon):
        return json.dumps(plain(held), separators=(",", ":"), ensure_ascii=False)
    if is_empty(held):
        return EMPTY_HAND
    return held and rule_id(book, book.weapons, "weapon", held, ())


def _held(listed: str) -> object:
    try:
        return json.loads(listed) if listed.startswith("{") else listed
    except (ValueError, RecursionError):
        raise Unreadable("The weapon in this link is damaged. Choose another.") from None
