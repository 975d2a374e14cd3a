"""The weapons and abilities that a form offers, as titles by id."""

from collections.abc import Container

from wfrp_phases.combat.kit import EMPTY_HAND
from wfrp_phases.rulebook.model import Rulebook


def weapons(book: Rulebook, off_hand: bool = False) -> dict[str, str]:
    offered = {
        each: book.rules[each].title
        for each, weapon in book.weapons.items()
        if (weapon.off_hand_parry if off_hand else weapon.role != "unarmed")
    }
    return {EMPTY_HAND: "Nothing", **offered}


def abilities(book: Rulebook, owned: Container[str | None] = ()) -> dict[str, str]:
    """Those that open a new option in a fight, and any that are `owned` already."""
    skills = [each for each, skill in book.skills.items() if skill.dodges]
    talents = [each for each, talent in book.talents.items() if talent.swift or talent.ripostes_with or each in owned]
    return {each: book.rules[each].title for each in (*skills, *talents)}
