import pytest

from harness.table import on
from wfrp_phases.combat.damage import location_of
from wfrp_phases.combat.history import History
from wfrp_phases.combat.steps import Step


@pytest.fixture
def hit(table):
    """X hits Foe, who has 30 Wounds, with a roll of 21: the head. SB and TB cancel."""

    def hit(foe=None, do="attack", roll=21, modifier=0, **profile):
        t = table(on("X", 11, 5, **profile), on("Foe", 8, 4, **{"w": 30} | (foe or {})))
        return t("X", do, "Foe", roll, modifier=modifier)

    return hit


@pytest.mark.parametrize(
    ("roll", "place"),
    [(5, "left arm"), (1, "head"), (10, "head"), (9, "right leg"), (100, "left leg"), (61, "right arm"), (8, "body")],
)
def test_the_location_is_the_roll_swapped(book, roll, place):
    assert location_of(book, roll).name.lower() == place


@pytest.mark.parametrize(("roll", "hits"), [(45, True), (46, False), (54, False)])
def test_a_roll_equal_to_the_target_passes(hit, roll, hits):
    assert hit(ws=45, roll=roll).said("test.hits") == hits


@pytest.mark.parametrize(
    ("mine", "foe", "dice", "lost"),
    [
        ({}, {}, 6, 6),
        ({"s": 49}, {"t": 29, "armour": 1}, 6, 7),
        ({}, {"armour": {"head": 3, "body": 5}}, 6, 3),
        ({}, {"armour": 5}, 2, 0),
        ({"weapon": "dagger"}, {}, 6, 3),
        ({"weapon": "unarmed"}, {"armour": 1}, 9, 3),
        ({"weapon": "great weapon"}, {}, [2, 7], 7),
        ({"talents": ["Strike Mighty Blow", "Mighty Shot"]}, {}, 6, 7),
        ({"weapon": {"name": "Horns", "damage": 2, "qualities": ["Armour Piercing"]}}, {"armour": 3}, 6, 6),
        ({"weapon": "crossbow", "s": 90, "do": "shoot"}, {}, 6, 7),
        ({"weapon": "longbow", "talents": ["Sure Shot", "Mighty Shot"], "do": "shoot"}, {"armour": 1}, 6, 7),
    ],
)
def test_wounds_lost(hit, mine, foe, dice, lost):
    assert hit(foe, **mine)("Foe", "take", damage=dice)["Foe"].wounds == 30 - lost


@pytest.mark.parametrize(("fury", "more", "lost"), [(50, [4], 14), (56, [], 10), (55, [10, 0, 8], 30)])
def test_fury_is_confirmed_with_the_attacks_modifiers(hit, fury, more, lost):
    assert hit(ws=35, modifier=20)("Foe", "take", damage=10, fury=fury, more=more)["Foe"].wounds == 30 - lost


def test_missing_dice_and_numbers_are_asked_for(hit):
    assert hit().refusal("Foe", "take", damage=10) == "ulrics-fury"
    assert hit().refusal("Foe", "take", damage=10, fury=1, more=[10]) == "ulrics-fury"
    assert hit(weapon="great weapon").refusal("Foe", "take", damage=5) == "damage"
    assert hit(s=None).refusal("Foe", "take", damage=5) == "unknown-numbers"
    assert hit({"w": None}).refusal("Foe", "take", wounds=5) == "unknown-numbers"
    t = hit({"armour": {"body": 2}}, roll="pass")
    assert t.refusal("Foe", "take", damage=5) == "hit-location"
    assert t("Foe", "take", damage=5, location="Body")["Foe"].wounds == 27


def test_a_tiring_weapon_loses_impact_after_the_first_round(hit):
    t = hit(weapon="flail")("Foe", "take", damage=[1, 2])("X", "attack", "Foe", 21, round=2)
    assert t("Foe", "take", damage=2)["Foe"].wounds == 24


def test_the_helpless_are_always_hit_and_take_another_die(hit):
    assert hit({"conditions": ["helpless"]}, roll=99)("Foe", "take", damage=3, added=7)["Foe"].wounds == 20


def test_a_critical_needs_more_than_the_wounds_left(hit):
    assert not hit({"w": 5})("Foe", "take", damage=5)["Foe"].out
    assert hit({"w": 5, "out_at_zero": True})("Foe", "take", damage=5)["Foe"].out
    t = hit({"w": 5})("Foe", "take", damage=8)
    assert (t.facts("critical-hit.dealt")["value"], t["Foe"].wounds, t["Foe"].out, t["Foe"].actions_left) == (
        3,
        0,
        True,
        0,
    )
    assert (t.to_come, t.fight.named("X").engaged) == ([(5, "X")], frozenset())
    assert t.refusal("X", "attack", "Foe", 1, round=2) == t.refusal("Foe", "other", phase=8) == "lost-actions"


def test_precision_worsens_a_critical_and_the_gm_may_let_the_victim_fight_on(hit):
    t = hit({"w": 1}, weapon="foil", talents=["Strike to Injure"])("Foe", "take", damage=6, fights_on=True)
    assert (t.facts("critical-hit.dealt")["value"], t["Foe"].out) == (3 + 2, False)


def test_a_blow_with_no_take_costs_no_wounds(hit):
    assert hit()("Foe", "other", phase=8)["Foe"].wounds == 30


def test_harm_and_edits_change_wounds_outside_an_exchange(hit):
    t = hit()("X", "harm", wounds=13)
    assert t["X"].out
    assert t("X", "edit", set={"wounds": 4, "out": False}).wait(round=2)["X"][:4] == (4, 0, (11, 5), 2)


def test_undoing_a_critical_restores_everything(hit):
    history = History(hit({"w": 3}).fight)
    before = [vars(each).copy() for each in history.fight.fighters]
    history.add(Step("take", "Foe", wounds=7))
    assert history.fight.named("Foe").out
    history.cut(0)
    assert [vars(each) for each in history.fight.fighters] == before


WEAPONS = {
    "hand weapon": 3, "dagger": 0, "spear": 3, "quarterstaff": 1, "shield": 1, "rapier": 2, "foil": 1, "main gauche": 0,
    "buckler": -1, "sword-breaker": 0, "great weapon": 3, "halberd": 3, "halberd as spear": 3, "flail": 4,
    "morning star": 3, "unarmed": -1, "shortbow": 3, "bow": 3, "longbow": 3, "crossbow": 4, "crossbow pistol": 2,
    "pistol": 4, "firearm": 4,
}  # fmt: skip
"""What each weapon adds to the die, at Strength Bonus 3."""


@pytest.mark.parametrize(("weapon", "added"), WEAPONS.items())
def test_each_weapon_does_its_damage(hit, weapon, added):
    impact = weapon in ("great weapon", "halberd", "flail", "morning star", "pistol", "firearm")
    do = "shoot" if weapon.endswith(("bow", "pistol", "firearm")) else "attack"
    assert hit({"t": 0}, do, weapon=weapon)("Foe", "take", damage=[5] * (1 + impact))["Foe"].wounds == 25 - added


def test_an_experimental_weapon_explodes_with_damage_8(hit):
    gun = {"like": "crossbow", "qualities": ["Experimental"]}
    assert hit(do="shoot", roll=98, weapon=gun).said("missiles.jams")
    assert hit(do="shoot", roll=99, weapon=gun)("X", "take", damage=2)["X"].wounds == 12 - (2 + 8 - 3)
