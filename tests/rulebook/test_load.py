"""A bad rule file is refused with its file, its line, the cause and the nearest valid name."""

import pytest

from harness.rule_folders import rules_with
from harness.sites import edit_rules
from wfrp_phases.formats.foes import check_foes
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.load import load_rulebook

NEW = "rules:\n  - id: mine\n    title: Mine\n"


def change(id):
    return f"rules:\n  - replaces: {id}\n"


FAULTS = {
    "unknown top key": ("rulez: []", 1, "“rulez”. The nearest is “rules”"),
    "a list for a file": ("- id: mine", 1, "needs keys with values, not a list"),
    "broken YAML": (NEW + "    text: a: b", 4, "not valid YAML"),
    "unknown key": (NEW + "    txet: Words", 4, "“txet”. The nearest is “text”"),
    "unknown key in a block": (NEW + "    weapon:\n      damge: 1", 5, "The nearest is “damage”"),
    "repeated key": (NEW + "    text: One\n    text: Two", 5, "“text” is repeated"),
    "repeated key, respelt": (NEW + "    weapon:\n      two_handed: yes\n      Two-handed: no", 6, "is repeated"),
    "wrong type": (change("dagger") + "    weapon:\n      damage: lots", 4, "needs a whole number, not “lots”"),
    "unknown choice": (NEW + "    action:\n      mechanic: strik", 5, "The nearest is “strike”"),
    "missing key": (NEW + "    action:\n      full: true", 4, "“mechanic” is missing"),
    "no id": ("rules:\n  - title: Mine\n    text: Words", 2, "needs an “id”"),
    "odd id": ("rules:\n  - title: Mine\n    id: a/b", 3, "only letters, digits and hyphens"),
    "no title": ("rules:\n  - id: mine\n    text: Words", 2, "“title” is missing"),
    "no text": (NEW, 2, "“text” is missing"),
    "taken id": ("rules:\n  - title: Mine\n    id: parry", 3, "write “replaces: parry”"),
    "replacing nothing": (change("phase-rol"), 2, "The nearest is “phase-roll”"),
    "renaming": (change("parry") + "    id: block", 3, "keeps its id"),
    "emptied block": (change("attack") + "    action:", 3, "cannot be left blank"),
    "emptied numbers": (change("counter") + "    numbers:", 3, "cannot be left blank"),
    "two blocks": (NEW + "    talent: {}\n    weapon: {}", 5, "cannot be both"),
    "unknown number": (change("phase-roll") + "    numbers:\n      phase_dice: 12", 4, "The nearest is “phase_die”"),
    "die with no sides": (change("phase-roll") + "    numbers:\n      phase_die: 0", 4, "from 2 to 100, not 0"),
    "dividing by nothing": (change("phase-roll") + "    numbers: {agility_divisor: 0}", 3, "from 1 to 100"),
    "number in the wrong rule": (change("flank") + "    numbers: {flank_bonus: 20}", 3, "write “replaces: counter”"),
    "number set twice": (NEW + "    text: x\n    numbers: {phase_die: 6}", 5, "write “replaces: phase-roll”"),
    "negative reload": (change("bow") + "    weapon: {reload: -1}", 3, "from 0 to 20"),
    "backwards range": (change("bow") + "    weapon: {range: [48, 24]}", 3, "short range and then the long"),
    "gap in the locations": (
        change("hit-location") + "    locations: [{name: head, up_to: 50, armour: head}]",
        3,
        "the last must be 100",
    ),
    "second default weapon": (NEW + "    weapon: {role: default}", 4, "“hand-weapon” sets the default weapon"),
    "taken alias": (NEW + "    weapon: {}\n    aliases: [Knife]", 5, "“dagger” sets the alias “knife”"),
    "dangling quality": (NEW + "    weapon:\n      qualities:\n        - fast\n        - impakt", 7, "is “impact”"),
    "dangling action": (change("swift-fighter") + "    talent: {swift: {allows: [atack]}}", 3, "is “attack”"),
    "dangling condition": (change("run") + "    action: {gives: runing}", 3, "is “running”"),
    "dangling group": (change("riposte") + "    talent: {ripostes_with: [fensing]}", 3, "is “fencing”"),
    "dangling section": (NEW + "    text: x\n    section: parrys", 5, "is “parries”"),
    "dangling section for a file": (NEW + "    text: x\nsection: parrys", 5, "is “parries”"),
    "dangling source": (NEW + "    text: x\n    source: whyme", 5, "is “whymme”"),
    "dangling link": (NEW + "    text: See [this](pary-lock).", 4, "is “parry-lock”"),
    "dangling term": (NEW + "    text: See [this](term:lok).", 4, "is “lock”"),
    "dangling placeholder": (NEW + "    text: Roll {phase_dye}.", 4, "is “phase_die”"),
    "unknown format": (NEW + "    text: Roll {phase_die:big}.", 4, "Unknown number format “big”"),
    "dangling ruling": (NEW + "    ruling: {question: Q, answer: A, affects: [pary]}", 4, "is “parry”"),
    "ruling with no answer": (NEW + "    ruling: {question: Q}", 4, "“answer” is missing"),
    "switch that the engine lacks": (NEW + "    ruling: {question: Q, default: true}", 4, "Unknown switch “mine”"),
    "switch with no default": (change("dodge-must-move") + "    ruling:\n      default:", 4, "“default” is missing"),
    "term for no rule": ("terms:\n  ale:\n    title: Ale\n    text: x\n    rule: pary", 5, "is “parry”"),
    "saying for no rule": ("narration:\n  pary:\n    done: x", 3, "is “parry”"),
    "unknown saying": ("narration:\n  phase-roll:\n    roled: x", 3, "is “phase-roll.rolled”"),
    "unknown fact": ("narration:\n  phase-roll:\n    rolled: Up {whom}", 3, "The nearest is “who”"),
    "reaching into a fact": ("narration:\n  phase-roll:\n    rolled: Up {who.title}", 3, "Unknown fact"),
    "stray brace": ("narration:\n  phase-roll:\n    rolled: Up {who", 3, "no partner"),
    "foe with no name": ("foes:\n  - {ag: 30}", 2, "“name” needs text"),
    "foe with a bad key": ("foes:\n  - name: Rat\n    ag: 30\n    wepon: dagger", 4, "is “weapon”"),
    "foe with a bad weapon": ("foes:\n  - name: Rat\n    ag: 30\n    weapon: dager", 4, "“dager”"),
}


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, text, line, cause):
    rules = rules_with(tmp_path, {"ours/edit.yaml": text})
    with pytest.raises(Unreadable) as fault:
        check_foes(load_rulebook(rules), rules)
    assert (fault.value.file, fault.value.line) == ("rules/ours/edit.yaml", line)
    assert cause in fault.value.cause


def test_a_number_that_no_rule_sets_is_named(tmp_path):
    rules = rules_with(tmp_path, {})
    edit_rules(tmp_path, "    numbers: {fortune_die: 10}\n", "")
    with pytest.raises(Unreadable, match="No rule sets the number “fortune_die”"):
        load_rulebook(rules)


def test_a_switch_that_no_ruling_sets_is_named(tmp_path):
    rules = rules_with(tmp_path, {})
    (rules / "rulings/fortune.yaml").unlink()
    with pytest.raises(Unreadable, match="No rule sets the switch “fortune-boost-lasts”"):
        load_rulebook(rules)


def test_a_fault_in_our_rule_is_not_blamed_on_the_layer_over_it(tmp_path):
    rules = rules_with(tmp_path, {"ours/edit.yaml": change("counter") + "    title: The stab"})
    edit_rules(tmp_path, "flank_bonus: 10", "flank_bonus: 5000")
    with pytest.raises(Unreadable) as fault:
        load_rulebook(rules)
    assert "flank_bonus" in (tmp_path / fault.value.file).read_text("utf-8").splitlines()[fault.value.line - 1]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(Unreadable, match="no such folder"):
        load_rulebook(tmp_path / "rules")
