"""The moment that a GM describes, as the checker's form and its address hold it."""

from collections.abc import Iterable
from typing import NamedTuple

from wfrp_phases.combat.kit import EMPTY_HAND
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.formats.profile_checks import MOST_NUMBER
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.changes import Changes, Control
from wfrp_phases.views.kit_choices import abilities, weapons

HERO, FOE = "Hero", "Foe"
BLOWS = {
    "hit": "Foe hits in melee",
    "none": "Nobody is attacking",
    "miss": "Foe misses in melee",
    "shot": "A missile hits",
    "failed-parry": "Foe hits, and a parry has failed",
    "feint": "Foe feints, and it looks real",
    "riposte": "Hero attacks, and Foe ripostes",
    "counter": "Hero attacks, and Foe counters",
    "feint-counter": "Hero feints, and Foe counters",
    "parting": "Hero walks away, and Foe hits",
}
UNSPENT, BORROWED = "unspent", "borrowed"
REACTIONS = {"parry": "Given up to parry", "dodge": "Given up to dodge"}


class Question(NamedTuple):
    hero: Combatant
    actions: list[tuple[int, str]]
    """Each phase, from the highest down, with what its action went on."""
    now: int
    blow: str
    roll: int
    condition: str
    off_hand_used: bool
    owes: bool
    engaged: bool
    quality: str
    """Of the foe's weapon, where it has one that changes a defence."""


def question_from(book: Rulebook, changes: Changes) -> tuple[Question, dict[str, list[Control]]]:
    """The question, and the controls that ask it, by the part of the form."""
    numbers, form = book.numbers, {}
    blow = changes.choice("blow", "What happens", BLOWS, "hit")
    form["blow"] = changes.controls()
    now = changes.number("now", "Phase now", 9, 1, MOST_NUMBER)
    (roll,) = changes.dice("roll", "Foe’s roll", (numbers.test_die // 4,), numbers.test_die)
    speeds = _titles(book, (each for each, effect in book.qualities.items() if effect.defence_against))
    quality = changes.choice("foe-weapon", "Foe’s weapon", {"plain": "Ordinary", **speeds}, "plain")
    condition = changes.choice("condition", "Hero is", {"fit": "Unhindered", **_titles(book, book.conditions)}, "fit")
    engaged = blow not in ("none", "shot") or changes.toggle("engaged", "In a melee", False)
    form["moment"] = changes.controls()

    actions = []
    for place in range(1, numbers.actions_per_round + 1):
        phase = changes.number(f"phase{place}", "Phase", 12 // place, 1, MOST_NUMBER)
        actions.append((phase, changes.choice(f"use{place}", f"Action {place}", _uses(book, place), UNSPENT)))
        form[f"action{place}"] = changes.controls()
    actions.sort(key=lambda action: -action[0])

    usual = next(each for each, weapon in book.weapons.items() if weapon.role == "default")
    weapon = changes.choice("weapon", "Weapon", weapons(book), usual)
    off_hand = changes.choice("off-hand", "Off hand", weapons(book, off_hand=True), EMPTY_HAND)
    form["hands"] = changes.controls()
    owes = changes.toggle("owes", "Has borrowed from next round", False)
    off_hand_used = off_hand != EMPTY_HAND and changes.toggle("off-hand-used", "Off-hand parry used", False)
    form["spent"] = changes.controls()
    skill, ag = (
        changes.number("ws", "WS or BS", 45, 1, MOST_NUMBER),
        changes.number("ag", "Agility", 40, 1, MOST_NUMBER),
    )
    attacks, fortune = (
        changes.number("a", "Attacks", 1, 1, MOST_NUMBER),
        changes.number("fortune", "Fortune", 0, 0, MOST_NUMBER),
    )
    has = [each for each, title in abilities(book).items() if changes.toggle(each, title, False)]
    form["profile"] = changes.controls()
    hero = Combatant(
        HERO,
        ag,
        ws=skill,
        bs=skill,
        a=attacks,
        fortune=fortune,
        weapon=weapon,
        off_hand=off_hand,
        skills=tuple(each for each in has if each in book.skills),
        talents=tuple(each for each in has if each in book.talents),
    )
    condition = condition if condition in book.conditions else ""
    return Question(
        hero, actions, now, blow, roll, condition, off_hand_used, owes, engaged, quality * (quality in speeds)
    ), form


def _titles(book: Rulebook, rules: Iterable[str]) -> dict[str, str]:
    return {each: book.rules[each].title for each in rules}


def _uses(book: Rulebook, place: int) -> dict[str, str]:
    spent = {
        each: f"Spent: {book.rules[each].title.lower()}" for each, action in book.actions.items() if not action.ends
    }
    return {UNSPENT: "Unspent", **REACTIONS, **({BORROWED: "Borrowed last round"} if place == 1 else {}), **spent}
