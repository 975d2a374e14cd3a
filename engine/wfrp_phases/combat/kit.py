"""What a profile amounts to under a rulebook: weapons, talents and their summed effects. Worked out once."""

import re
from collections.abc import Collection
from typing import NamedTuple

from wfrp_phases.combat.setup import Armour, Combatant, CustomWeapon
from wfrp_phases.rulebook.errors import Place, unknown
from wfrp_phases.rulebook.mechanics import Effect, Weapon
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import slug

Parts = tuple[tuple[str, int], ...]
"""Modifiers, each with the id of the rule that gives it."""
Sources = tuple[tuple[str, Effect], ...]

EMPTY_HAND = "none"
_MASTERY = re.compile(r"\s*\(?\+\s*(\d{1,3})\s*%?\)?$")


class Arm(NamedTuple):
    """A weapon in someone's hand."""

    name: str
    weapon: Weapon
    untrained: bool
    own: Sources
    """The weapon and its qualities."""
    effect: Effect
    """Those and the bearer's talents, summed."""
    attack: Parts
    defence_against: Parts
    reload: int


class Kit:
    def __init__(self, book: Rulebook, profile: Combatant) -> None:
        """Raises `Unreadable` for a weapon, talent or skill that the rulebook does not know."""
        self.profile, self.name, self.side = profile, profile.name, profile.side or profile.name
        self.attacks = profile.a
        talents = _ids(book, book.talents, "talent", profile.talents, "talents")
        self.converted_to: list[str] = []
        if profile.a > book.numbers.most_attacks and profile.actions is None:
            self.attacks = book.numbers.most_attacks
            self.converted_to = [each for each, talent in book.talents.items() if talent.replaces_attacks]
        self.talents = {each: book.talents[each] for each in (*talents, *self.converted_to)}
        self.swifts = {each: talent.swift for each, talent in self.talents.items() if talent.swift}
        self.actions = profile.actions or book.numbers.actions_per_round
        self.armour = profile.armour if isinstance(profile.armour, Armour) else Armour(*[profile.armour] * 4)
        self.dodge = _dodging(book, profile.skills)

        learned = tuple((each, talent.effect) for each, talent in self.talents.items())
        bare = _arm(book, _with_role(book, "unarmed"), learned, "weapon")
        self.weapon = bare if is_empty(profile.weapon) else _arm(book, profile.weapon, learned, "weapon")
        holds_second = profile.off_hand and not is_empty(profile.off_hand)
        self.off_hand = _arm(book, profile.off_hand, learned, "off_hand") if holds_second else None
        if self.off_hand and not self.off_hand.effect.no_off_hand_penalty:
            penalty = ("off-hand-attack", book.numbers.off_hand_penalty)
            self.off_hand = self.off_hand._replace(attack=(penalty, *self.off_hand.attack))
        hands = [arm for arm in (self.weapon, self.off_hand) if arm]
        self.melee = next((arm for arm in hands if not arm.weapon.range), bare)
        self.missile = next((arm for arm in hands if arm.weapon.range), None)

        self.parries_with = next((arm for arm in hands if arm.weapon.parries), None)
        second = self.off_hand
        self.off_hand_parries = bool(second and second.weapon.off_hand_parry and not second.untrained)
        # Two defensive weapons are no better than one.
        self.parry = max((parts(arm.own, "parry") for arm in hands), key=total) + parts(learned, "parry")
        carried = (*(source for arm in hands for source in arm.own), *learned)
        self.against = {field: parts(carried, field) for field in ("melee_against", "shots_against")}
        if self.dodge is not None:
            self.dodge += parts(carried, "dodge")
        self.riposte_groups = {group for talent in self.talents.values() for group in talent.ripostes_with}
        self.can_riposte = self.weapon.weapon.group in self.riposte_groups


def parts(sources: Sources, field: str) -> Parts:
    return tuple((rule, value) for rule, effect in sources if (value := getattr(effect, field)))


def total(modifiers: Parts) -> int:
    return sum(value for _, value in modifiers)


def is_empty(hand: str | CustomWeapon) -> bool:
    return isinstance(hand, str) and slug(hand) == EMPTY_HAND


def rule_id(book: Rulebook, table: Collection[str], what: str, name: str, place: Place) -> str:
    """The id in `table` that `name` stands for, in any spelling or by any alias."""
    for spelling in (slug(name), slug(name.partition("(")[0])):  # as in Hand Weapon (Club)
        if (found := spelling if spelling in table else book.aliases.get(spelling, "")) in table:
            return found
    raise unknown(what, name, (book.rules[each].title for each in table), place)


def _ids(book: Rulebook, table: Collection[str], what: str, names: tuple[str, ...], key: str) -> list[str]:
    """Ids for the names that matter in a fight. Perception and its like are known, and passed over."""
    return [
        rule_id(book, table, what, name, (key, at))
        for at, name in enumerate(names)
        if slug(name.partition("(")[0]) not in book.inert
    ]


def _dodging(book: Rulebook, skills: tuple[str, ...]) -> Parts | None:
    """The mastery of a skill that dodges, written `+10` or by listing it again. None for someone without one."""
    ranks: list[tuple[str, int]] = []
    for at, skill in enumerate(skills):
        mastery = _MASTERY.search(skill[-20:])
        name = skill.removesuffix(mastery[0]) if mastery else skill
        if slug(name.partition("(")[0]) not in book.inert:
            found = rule_id(book, book.skills, "skill", name, ("skills", at))
            if book.skills[found].dodges:
                ranks.append((found, int(mastery[1]) if mastery else book.numbers.mastery_step * len(ranks)))
    if not ranks:
        return None
    found, bonus = max(ranks, key=lambda rank: rank[1])
    return ((found, min(bonus, book.numbers.mastery_most)),) if bonus else ()


def _with_role(book: Rulebook, role: str) -> str:
    return next(each for each, weapon in book.weapons.items() if weapon.role == role)


def _arm(book: Rulebook, listed: str | CustomWeapon, learned: Sources, key: str) -> Arm:
    custom = listed if isinstance(listed, CustomWeapon) else CustomWeapon(like=listed)
    base = rule_id(book, book.weapons, "weapon", custom.like or _with_role(book, "default"), (key, "like"))
    changes = {
        field: value for field, value in custom._asdict().items() if field in Weapon._fields and value is not None
    }
    weapon = book.weapons[base]._replace(**changes)
    weapon = weapon._replace(group=slug(weapon.group))
    qualities = [rule_id(book, book.qualities, "quality", name, (key, "qualities")) for name in weapon.qualities]
    own = ((base, weapon.effect), *((each, book.qualities[each]) for each in dict.fromkeys(qualities)))
    sources = tuple(source for source in (*own, *learned) if source[1].only_group in ("", weapon.group))
    effect = Effect._make(
        sum(values) if type(values[0]) is int else max(values)
        for values in zip(Effect(), *(each for _, each in sources), strict=True)
    )
    return Arm(
        custom.name or book.rules[base].title,
        weapon,
        custom.untrained,
        own,
        effect,
        parts(sources, "attack"),
        parts(sources, "defence_against"),
        max(weapon.reload + effect.reload, 0),
    )
