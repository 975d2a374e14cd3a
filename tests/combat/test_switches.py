"""Each switch, with a fight whose result it changes: the default's result first, and then the other answer's."""

import re

import pytest

from harness.table import DODGER, FENCER, Table, on
from wfrp_phases.combat.notes import Refused
from wfrp_phases.rulebook.mechanics import Switches
from wfrp_phases.site import PROJECT


def hit(table, do="attack", foe=None, **profile):
    """X, on 6 and 4, is hit in phase 9 by a 23."""
    return table(on("X", 6, 4, **profile), on("Foe", 9, 8, a=2, **foe or {}))("Foe", do, "X", 23)


def spent_and_hit(table):
    t = table(on("X", 13, 9, **DODGER), on("Foe", 5, 4))
    return t("X", "other")("X", "other", phase=9)("Foe", "attack", "X", 10, phase=5)


def locked_and_hit(table, **profile):
    return hit(table, **profile)("X", "parry", 10, pay="action")("Foe", "attack", "X", 23, phase=8)


def countered(table, do="attack"):
    return hit(table, do, DODGER, **DODGER)("X", "dodge", 10, to="flank")("X", "counter", 10)


def boosted(table, phase):
    return table(on("X", 13, 6, fortune=1))("X", "other")("X", "fortune", 6, action=6, phase=phase)


def rerolled(table):
    return table(on("X", 13, 6)).wait(phase=9)(None, "new-phases", rolls={"X": [5, 1]})


def shot_and_reloaded(table):
    return table(on("X", 12, 9, weapon="bow", talents=["Swift Shooter"]))("X", "shoot")("X", "reload", phase=9)


def dodged_twice(table):
    t = hit(table, talents=["Swift Fighter"], **DODGER)("X", "dodge", 10)
    return t("Foe", "attack", "X", 23, phase=8)("X", "dodge", 10).wait(phase=1)


NO = "refused"
CASES = {
    "use-dodge-and-move": (lambda t: countered(t)["X"].actions_left, 0, NO),
    "doubles-act-twice": (lambda t: t(on("X", 8, 8))["X"].phases, (8, 8), NO),
    "reroll-waits-for-next-round": (lambda t: rerolled(t)["X"].phases, (13, 6), (8, 4)),
    "actions-can-be-held": (lambda t: t(on("X", 13, 6)).wait(phase=9)["X"].actions_left, 2, 1),
    "full-action-ends-on-second": (lambda t: t(on("X", 11, 5))("X", "cast", actions=2)["X"].actions_left, 1, 0),
    "fortune-boost-lasts": (lambda t: boosted(t, 13).wait(round=2)["X"].phases, (13, 12), (13, 6)),
    "passed-boost-acts-at-once": (lambda t: boosted(t, 10)["X"].actions_left, 1, 0),
    "parry-borrows-next-round": (lambda t: spent_and_hit(t)("X", "parry", 10)["X"].locked, True, NO),
    "off-hand-ignores-lock": (lambda t: locked_and_hit(t, off_hand="dagger")("X", "parry")["X"].actions_left, 1, NO),
    "riposte-equal-to-ws-succeeds": (
        lambda t: hit(t, **FENCER)("X", "riposte", 50)("Foe", "take", wounds=1)["Foe"].wounds,
        11,
        NO,
    ),
    "riposte-tie-parries": (lambda t: hit(t, **FENCER)("X", "riposte", 23)("X", "take", wounds=1)["X"].wounds, 11, NO),
    "riposte-hits-outright": (
        lambda t: hit(t, **FENCER)("X", "riposte", 40, attack_roll=90).fight.blow.stage,
        "open",
        "missed",
    ),
    "riposte-can-be-answered": (lambda t: hit(t, **FENCER)("X", "riposte", 40)("Foe", "parry")["Foe"].locked, True, NO),
    "riposte-counts-as-attack": (
        lambda t: hit(t, **FENCER)("X", "riposte", 40)("X", "attack", phase=4)["X"].actions_left,
        0,
        NO,
    ),
    "off-hand-can-riposte": (
        lambda t: hit(t, off_hand="main gauche", **FENCER)("X", "riposte", 40)["X"].actions_left,
        1,
        2,
    ),
    "dodge-shares-lock": (lambda t: locked_and_hit(t, **DODGER)("X", "dodge", 10)["X"].actions_left, 0, NO),
    "dodge-borrows-next-round": (lambda t: spent_and_hit(t)("X", "dodge", 10).wait(round=2)["X"].actions_left, NO, 1),
    "dodge-must-move": (lambda t: hit(t, **DODGER)("X", "dodge", 10, move=0)["X"].actions_left, NO, 1),
    "counter-costs-action": (lambda t: countered(t)["X"].actions_left, 0, 1),
    "flat-footed-can-parry": (lambda t: countered(t)("Foe", "parry", 10)["Foe"].actions_left, 0, NO),
    "feint-dodge-costs-action": (lambda t: countered(t, "feint")("Foe", "dodge", 10)["Foe"].actions_left, 0, 1),
    "failed-defence-makes-feint-real": (
        lambda t: hit(t, "feint")("X", "parry", 90)("X", "take", wounds=4)["X"].wounds,
        NO,
        8,
    ),
    "dodge-counts-as-melee": (lambda t: dodged_twice(t).to_come, [(1, "X")], []),
    "swift-attack-ignores-limit": (
        lambda t: shot_and_reloaded(t)("X", "shoot", 10, phase=1).fight.blow.stage,
        NO,
        "open",
    ),
}


@pytest.mark.parametrize("switch", [field.replace("_", "-") for field in Switches._fields])
def test_a_switch_works_both_ways(book, switch):
    def result(**rulings):
        try:
            return play(lambda *combatants: Table(book, *combatants, **rulings))
        except Refused:
            return NO

    play, usual, other = CASES[switch]
    assert (result(), result(**{switch: not book.switches.answers()[switch]})) == (usual, other)


def test_each_switch_is_read_in_one_place():
    code = "".join(path.read_text("utf-8") for path in (PROJECT / "engine/wfrp_phases/combat").glob("*.py"))
    assert sorted(re.findall(r"ruled\.(?!with_answers)(\w+)", code)) == sorted(Switches._fields)
