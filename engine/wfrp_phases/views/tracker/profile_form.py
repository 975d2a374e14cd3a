"""A combatant's profile as a form, and back."""

from wfrp_phases.combat.kit import EMPTY_HAND, Kit, is_empty, total
from wfrp_phases.combat.setup import Armour, Combatant, CustomWeapon
from wfrp_phases.formats.profile_checks import checked_combatant
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import plain, read, slug
from wfrp_phases.views.tracker.desk import SIDES, Tap

NUMBERS = {
    "ws": "WS",
    "bs": "BS",
    "s": "S",
    "t": "T",
    "ag": "Ag",
    "wp": "WP",
    "a": "A",
    "w": "W",
    "m": "M",
    "mag": "Mag",
}
HANDS = {"weapon": "Weapon", "off_hand": "Off hand"}


def form_values(book: Rulebook, profile: Combatant) -> dict[str, str]:
    """The text of each field. `read_profile` changes only what differs from these."""
    kit = Kit(book, profile)
    plain_fields = (*NUMBERS, "name", "side", "fortune", "actions")
    values = {field: "" if getattr(profile, field) is None else str(getattr(profile, field)) for field in plain_fields}
    values |= {f"armour-{part}": str(points) for part, points in kit.armour._asdict().items()}
    values |= {flag: "on" * getattr(profile, flag) for flag in ("npc", "out_at_zero")}
    values["later"] = "on" * (not profile.arrived)
    for hand, arm in (("weapon", kit.weapon), ("off_hand", kit.off_hand)):
        held = getattr(profile, hand)
        custom = held if isinstance(held, CustomWeapon) else CustomWeapon()
        values[hand] = arm.own[0][0] if arm else EMPTY_HAND
        values[f"{hand}-name"], values[f"{hand}-untrained"] = custom.name, "on" * custom.untrained
        values[f"{hand}-damage"] = "" if custom.damage is None else str(custom.damage)
        values[f"{hand}-qualities"] = "" if custom.qualities is None else ", ".join(custom.qualities) or "none"
    values["talents"] = ",".join(each for each in book.talents if each in kit.talents and each not in kit.converted_to)
    values["conditions"] = ",".join(each for each in book.conditions if each in profile.conditions)
    values["dodge"] = (
        "" if kit.dodge is None else str(total(tuple(part for part in kit.dodge if part[0] in book.skills)))
    )
    return values


def dodge_ranks(book: Rulebook) -> dict[str, str]:
    """The skill that dodges, at each rank of mastery."""
    step, most = book.numbers.mastery_step, book.numbers.mastery_most
    titles = [book.rules[each].title for each, skill in book.skills.items() if skill.dodges][:1]
    return {
        str(rank): f"{title} +{rank}" if rank else title for title in titles for rank in range(0, most + 1, step or 1)
    }


def read_profile(book: Rulebook, tap: Tap, old: Combatant) -> Combatant:
    was = form_values(book, old)
    now = {field: tap[f"p-{field}"] for field in was}
    changed = {field for field in was if now[field] != was[field]}
    data = plain(old) | {field: now[field] for field in changed & {*NUMBERS, "name", "side", "fortune", "actions"}}
    data |= {flag: bool(now[flag]) for flag in changed & {"npc", "out_at_zero"}}
    if "npc" in changed and now["side"] == SIDES[old.npc]:
        data["side"] = SIDES[not old.npc]
    if "later" in changed:
        data["arrived"] = not now["later"]
    if "actions" in changed:
        data["dice"] = None
    if any(field.startswith("armour-") for field in changed):
        data["armour"] = {part: now[f"armour-{part}"] for part in Armour._fields}
    for hand in HANDS:
        if any(field.startswith(hand) for field in changed):
            data[hand] = _held(book, now, hand, data.get(hand) if hand not in changed else None)
    if "talents" in changed:
        kept = [each for each in old.talents if book.aliases.get(slug(each)) not in book.talents]
        data["talents"] = kept + [book.rules[each].title for each in now["talents"].split(",") if each in book.talents]
    if "conditions" in changed:
        data["conditions"] = now["conditions"]
    if "dodge" in changed:
        kept = [each for each in old.skills if Kit(book, Combatant("", 0, skills=(each,))).dodge is None]
        data["skills"] = [*kept, dodge_ranks(book).get(now["dodge"])]
    return checked_combatant(book, read(Combatant, data))


def _held(book: Rulebook, now: dict[str, str], hand: str, before: object) -> object:
    """A weapon from the rules, or one like it with the GM's own name, damage or qualities."""
    if is_empty(now[hand]):
        return EMPTY_HAND
    if now[hand] not in book.weapons:
        raise Unreadable(f"Choose the {HANDS[hand].lower()} from the list.")
    own: dict[str, object] = {part: now[f"{hand}-{part}"] for part in ("name", "damage", "qualities", "untrained")}
    if now[f"{hand}-qualities"].casefold() == "none":
        own["qualities"] = []
    own = (before if isinstance(before, dict) else {}) | own | {"like": book.rules[now[hand]].title}
    return own if sum(value != "" for value in own.values()) > 1 else own["like"]
