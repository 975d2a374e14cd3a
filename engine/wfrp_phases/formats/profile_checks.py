"""Vetting dice and combatants that come from outside."""

from wfrp_phases.combat.kit import Kit, rule_id
from wfrp_phases.combat.setup import Armour, Combatant, CustomWeapon
from wfrp_phases.combat.steps import Edit
from wfrp_phases.rulebook.errors import Place, Unreadable, quoted, unknown
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import slug

MOST_COMBATANTS = 300
MOST_STEPS = 50_000
MOST_WOUNDS = 999
MOST_ACTIONS = 6
MOST_NAME = 80
MOST_NUMBER = 999
TOO_MANY_COMBATANTS = f"Too many combatants: the limit is {MOST_COMBATANTS}."

_SCORES = ("ws", "bs", "s", "t", "ag", "wp", "m", "mag", "fortune")


def within(value: int | None, least: int, most: int, place: Place) -> None:
    if value is not None and not least <= value <= most:
        key = next(each for each in reversed(place) if isinstance(each, str))
        raise Unreadable(f"{quoted(key)} must be from {least} to {most:,}, not {value}.", place)


def face(value: int, die: int, place: Place) -> int:
    """A face of this die. A real d10 shows 0 for 10, and a pair of them 00 for 100."""
    if value == 0 and die in (10, 100):
        return die
    if not 1 <= value <= die:
        raise Unreadable(f"A d{die} cannot roll {value}.", place)
    return value


def checked_phase_dice(book: Rulebook, dice: tuple[int, ...], actions: int | None, place: Place) -> tuple[int, ...]:
    count = actions or book.numbers.actions_per_round
    if dice and len(dice) != count:
        raise Unreadable(f"Phases need {count} dice, not {len(dice)}.", place)
    return tuple(face(die, book.numbers.phase_die, (*place, at)) for at, die in enumerate(dice))


def checked_rulings(book: Rulebook, rulings: dict[str, bool], place: Place) -> dict[str, bool]:
    switches, found = book.switches.answers(), {}
    for ruling, answer in rulings.items():
        if slug(ruling) not in switches:
            raise unknown("switch", ruling, switches, (*place, ruling))
        if slug(ruling) in found:
            raise Unreadable(f"The switch {quoted(ruling)} is repeated.", (*place, ruling))
        found[slug(ruling)] = answer
    return found


def check_numbers(profile: Combatant | Edit, place: Place) -> None:
    for score in _SCORES:
        within(getattr(profile, score), 0, MOST_NUMBER, (*place, score))
    within(profile.a, 1, MOST_NUMBER, (*place, "a"))
    within(profile.w, 0, MOST_WOUNDS, (*place, "w"))
    for points in profile.armour if isinstance(profile.armour, Armour) else (profile.armour,):
        within(points, 0, MOST_NUMBER, (*place, "armour"))
    for hand, weapon in (("weapon", profile.weapon), ("off_hand", profile.off_hand)):
        if isinstance(weapon, CustomWeapon):
            within(weapon.damage, -MOST_NUMBER, MOST_NUMBER, (*place, hand, "damage"))
            within(weapon.reload, 0, MOST_NUMBER, (*place, hand, "reload"))


def check_kit(book: Rulebook, profile: Combatant, place: Place) -> None:
    try:
        Kit(book, profile)
    except Unreadable as fault:
        raise Unreadable(fault.cause, (*place, *fault.place)) from None


def checked_combatant(book: Rulebook, profile: Combatant, place: Place = ()) -> Combatant:
    if len(profile.name) > MOST_NAME:
        raise Unreadable(f"A name may have at most {MOST_NAME} letters.", (*place, "name"))
    check_numbers(profile, place)
    within(profile.actions, 1, MOST_ACTIONS, (*place, "actions"))
    profile = _with_abilities_sorted(book, profile)
    check_kit(book, profile, place)
    return profile._replace(
        name=" ".join(profile.name.split()),
        dice=checked_phase_dice(book, profile.dice, profile.actions, (*place, "dice")),
        conditions=tuple(
            rule_id(book, book.conditions, "condition", c, (*place, "conditions")) for c in profile.conditions
        ),
    )


def _with_abilities_sorted(book: Rulebook, profile: Combatant) -> Combatant:
    """Whymme himself calls Riposte a skill, so each is moved to the list that it belongs in."""
    talents = tuple(each for each in profile.skills if book.aliases.get(slug(each)) in book.talents)
    skills = tuple(each for each in profile.talents if book.aliases.get(slug(each.partition("+")[0])) in book.skills)
    return profile._replace(
        skills=(*(each for each in profile.skills if each not in talents), *skills),
        talents=(*(each for each in profile.talents if each not in skills), *talents),
    )


class Roster:
    """The combatants named so far. Names and sides match in any letter case and spacing."""

    def __init__(self, book: Rulebook, combatants: tuple[Combatant, ...] = ()) -> None:
        self.book = book
        self._profiles = {_key(profile.name): profile for profile in combatants}
        self._sides = {_key(profile.side): profile.side for profile in combatants}

    def add(self, profile: Combatant, place: Place) -> Combatant:
        if len(self._profiles) >= MOST_COMBATANTS:
            raise Unreadable(TOO_MANY_COMBATANTS, place)
        if _key(profile.name) in self._profiles:
            raise Unreadable(f"The name {quoted(profile.name)} is repeated. Give each their own.", (*place, "name"))
        profile = checked_combatant(self.book, profile, place)
        profile = profile._replace(side=self.side(profile.side))
        self._profiles[_key(profile.name)] = profile
        return profile

    def side(self, name: str) -> str:
        return self._sides.setdefault(_key(name), name)

    def find(self, name: str, place: Place) -> Combatant:
        if _key(name) not in self._profiles:
            raise unknown("combatant", name, (profile.name for profile in self._profiles.values()), place)
        return self._profiles[_key(name)]

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._profiles


def _key(name: str) -> str:
    if not name.isascii():
        from unicodedata import normalize  # é may be saved as one character or as two

        name = normalize("NFC", name)
    return " ".join(name.split()).casefold()
