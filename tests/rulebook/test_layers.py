"""A table's folder adds to our rules and changes them."""

import pytest

from harness.rule_folders import guide_files, rules_with
from wfrp_phases.formats.examples import check_examples
from wfrp_phases.formats.foes import check_foes
from wfrp_phases.rulebook.load import load_rulebook
from wfrp_phases.rulebook.mechanics import Swift

D12 = "rules:\n  - replaces: phase-roll\n    numbers: {phase_die: 12}\n"


@pytest.fixture
def layered(tmp_path):
    return lambda text, **others: load_rulebook(rules_with(tmp_path, {"our-table/edit.yaml": text, **others}))


def test_a_replacement_changes_only_what_it_gives(book, layered):
    edited = layered(D12)
    rule = edited.rules["phase-roll"]
    assert edited.numbers == book.numbers._replace(phase_die=12)
    assert rule.text == book.rules["phase-roll"].text.replace("d10", "d12") != book.rules["phase-roll"].text
    assert (rule.address, rule.rulings) == ("rules/timing/#phase-roll", book.rules["phase-roll"].rulings)
    assert list(edited.rules) == list(book.rules)


def test_a_replacement_wears_the_tables_badge(layered):
    edited = layered(D12)
    rule = edited.rules["phase-roll"]
    assert (rule.source, rule.replaced) == ("our-table", "whymme")
    assert [source.badge for source in edited.sources.values() if source.table] == ["Our table"]


def test_a_folder_named_after_a_source_does_not_take_it_over(tmp_path):
    edited = load_rulebook(rules_with(tmp_path, {"core/edit.yaml": D12}))
    assert edited.sources[edited.rules["phase-roll"].source].table
    assert not edited.sources[edited.rules["damage"].source].table


def test_blocks_merge_by_key_and_lists_are_replaced_whole(book, layered):
    edited = layered("rules: [{replaces: pistol, weapon: {qualities: [Armour Piercing], effect: {attack: 5}}}]")
    pistol = book.weapons["pistol"]
    assert edited.weapons["pistol"] == pistol._replace(
        qualities=("armour-piercing",), effect=pistol.effect._replace(attack=5)
    )


def test_a_blank_key_is_cleared(book, layered):
    assert book.rules["buckler"].check
    assert layered("rules:\n  - replaces: buckler\n    check:").rules["buckler"].check == ""


def test_new_text_replaces_a_summary_that_it_would_contradict(layered):
    assert layered("rules: [{replaces: parry-lock, text: There is no lock.}]").rules["parry-lock"].brief == (
        "There is no lock."
    )


def test_folders_apply_in_alphabetical_order(layered):
    assert layered(D12, **{"z/late.yml": D12.replace("12", "20")}).numbers.phase_die == 20


def test_the_fingerprint_follows_mechanics_and_not_wording(book, layered):
    assert layered("rules: [{replaces: parry, title: Block, text: Other words.}]").fingerprint == book.fingerprint
    assert layered(D12).fingerprint != book.fingerprint
    assert layered("rules: [{replaces: dagger, weapon: {damage: -2}}]").fingerprint != book.fingerprint


def test_a_saying_can_be_reworded(layered):
    edited = layered("narration: {phase-roll: {rolled: 'Up steps {who}!'}}")
    assert edited.narration["phase-roll.rolled"] == "Up steps {who}!"


def test_examples_hidden_files_and_notes_are_not_rules(book, layered):
    strays = dict.fromkeys(["examples/x.yaml", "arguments/x.yaml", "our-table/._edit.yaml", "our-table/x.txt"], "]")
    assert layered("# Nothing yet.", **strays).rules == book.rules


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + D12.encode(),
        D12.replace("\n", "\r\n").encode(),
        D12.encode("utf-16"),
        b"Rules:\n- Replaces: Phase Roll\n  NUMBERS: {Phase Die: '012'}",
        b'{"rules": [{"replaces": "phase-roll", "numbers": {"phase-die": 12}}]}',
    ],
)
def test_a_file_as_people_save_it_reads_the_same(layered, saved):
    assert layered(saved) == layered(D12)


def test_the_guides_files_do_what_it_says(tmp_path):
    rules = rules_with(tmp_path, guide_files())
    edited = load_rulebook(rules)
    check_foes(edited, rules)
    check_examples(edited, rules / "examples")
    assert (edited.numbers.phase_die, edited.numbers.flank_bonus) == (12, 20)
    assert edited.talents["swift-skirmisher"].swift == Swift("ranged", ("move",), 1)
    assert edited.rules["swift-skirmisher"].address == "rules/talents/#swift-skirmisher"
    assert edited.rules[edited.aliases["tuck"]].address == "rules/weapons/#estoc"
    assert edited.sources["our-table"].badge == "Tuesday club"
    assert edited.switches.riposte_tie_parries
    assert edited.rules["riposte-tie-parries"].ruling.argued is False
    assert "pint" in edited.terms
    assert "Giant rat" in edited.foes
