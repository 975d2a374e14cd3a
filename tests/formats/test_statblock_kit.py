import pytest

from formats.stat_samples import book as printed
from wfrp_phases.formats.statblocks import read_blocks


@pytest.fixture
def block(book):
    return lambda lists: read_blocks(f"Orc\n{printed()}{lists}", book)[0]


def custom(name, damage, adds_strength=True, **more):
    return {"name": name, "damage": damage, "adds_strength": adds_strength, **more}


@pytest.mark.parametrize(
    ("weapons", "weapon", "off_hand"),
    [
        ("Shield and Sword", "Hand weapon", "Shield"),
        ("Hand Weapon, Dagger, Shield", "Hand weapon", "Shield"),
        ("Dagger; Sabre", "Rapier", "Dagger"),
        ("rapier & main-gauche", "Rapier", "Main gauche"),
        ("2 Daggers", "Dagger", None),
        ("Shield", None, "Shield"),
        ("None", "Unarmed", None),
        ("Great Weapon (Axe), Shield", "Great weapon", None),
        ("Axe (Great Weapon)", "Great weapon", None),
        ("Sword (two-handed)", "Great weapon", None),
        ("Crossbow with 10 bolts, Hand Weapon", "Crossbow", None),
        ("Crossbow\nPistol", "Crossbow pistol", None),
        ("Repeater Crossbow", None, None),
        ("Spear or Halberd", "Spear", None),
        ("\n- Spear\n- Shield", "Spear", "Shield"),
        ("Best Craftsmanship Hand Weapon (Sword, notched).", "Hand weapon", None),
        ("Dagger (SB-3)", "Dagger", None),
        ("Dagger (1d10+1)", "Dagger", None),
        ("Claws", None, None),
        ("Horns (SB–1 damage), and Shield", custom("Horns", -1), "Shield"),
        ("Claws (SB + 2, Impact)", custom("Claws", 2, qualities=["Impact"]), None),
        ("Teeth SB", custom("Teeth", 0), None),
        ("Sting (Damage 3)", custom("Sting", 3, adds_strength=False), None),
        ("Spear (SB+1)", custom("Spear", 1, like="Spear", qualities=["Fast"]), None),
    ],
)
def test_weapons_in_hand(block, weapons, weapon, off_hand):
    entry = block(f"Weapons: {weapons}").entry
    assert (entry.get("weapon"), entry.get("off_hand")) == (weapon, off_hand)


@pytest.mark.parametrize(
    ("lists", "skills", "talents"),
    [
        ("Skills: Dodge Blow +10%, Swim", ("Dodge Blow +10",), ()),
        ("Skills: Read/Write, Dodge Blow (Ag) (+20)", ("Dodge Blow +20",), ()),
        ("Skills: Dodge Blow, Swim, Dodge Blow", ("Dodge Blow +10",), ()),
        ("Skills: Swim,\n\nDodge WP Fel Blow", ("Dodge Blow",), ()),
        ("Skills: Common Knowledge (Orcs, Dodge Blow)", (), ()),
        ("Skills: Ride or\nDodge Blow", ("Dodge Blow",), ()),
        ("Talents: Quick Draw or Strike to Injure, Riposte and Luck", (), ("Quick Draw", "Riposte")),
        ("Skills and Talents: Riposte, Dodge Blow", ("Dodge Blow",), ("Riposte",)),
        ("Skills\nDodge Blow\nSwim\nTalents\nRiposte", ("Dodge Blow",), ("Riposte",)),
        ("Compétences : Esquive +10 %\nTalents : Coups puissants", ("Dodge Blow +10",), ("Strike Mighty Blow",)),
        ("Umiejętności: unik\nZdolności: silny cios", ("Dodge Blow",), ("Strike Mighty Blow",)),
    ],
)
def test_skills_and_talents(block, lists, skills, talents):
    combatant = block(lists).combatant
    assert (combatant.skills, combatant.talents) == (skills, talents)


@pytest.mark.parametrize(
    ("lists", "armour"),
    [
        ("Armour: Mail (Head 0, Arms 1, Body 3, Legs 2)", (0, 1, 3, 2)),
        ("Armor Points: Head: 0\nArms: 1\nBody: 3\nLegs: 2\n231", (0, 1, 3, 2)),
        ("AP: 0 head, 1 arms, 3 body, 2 legs", (0, 1, 3, 2)),
        ("Armour Points: Head 0, Left Arm 1, Right Arm 3, Body 3, Left Leg 2, Right Leg 2", (0, 1, 3, 2)),
        ("Points d’Armure : tête 0, bras 1, corps 3, jambes 2", (0, 1, 3, 2)),
        ("Punkty Zbroi: głowa 0, ręce 1, korpus 3, nogi 2", (0, 1, 3, 2)),
        ("Armour: 2", 2),
        ("Armour: None", 0),
    ],
)
def test_armour(block, lists, armour):
    assert block(lists).combatant.armour == armour


def test_what_was_left_out_or_chosen_is_said(block):
    found = block(
        "Skills: Swim, Juggling\nTalents: Quick Draw or Riposte\nArmour: Leather Jack\n"
        "Weapons: Bow, Spear, Claws\nTrappings: Rope"
    )
    assert found.left_out == (
        "The armour “Leather Jack” gives no points by location, so none were counted.",
        "Not among this site's weapons, and with no damage given: “Claws”.",
        "Carried but not in hand: “Spear”.",
        "“Quick Draw or Riposte” is a choice: “Quick Draw” was taken.",
        "No effect in a fight: “Swim”.",
        "Not among this site's skills and talents: “Juggling”.",
        "Not used: “Trappings”.",
    )


def test_what_was_understood_is_shown(block):
    shown = dict(block("Armour Points: Body 2\nWeapons: Horns (SB-1)").understood)
    assert (shown["WS"], shown["Fortune"]) == ("36", "0")
    assert shown["Armour"] == "head 0, arms 0, body 2, legs 0"
    assert shown["Weapon"] == "Horns (damage SB−1)"
