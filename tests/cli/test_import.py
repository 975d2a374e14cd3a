import json

import pytest
from click.testing import CliRunner

from formats import stat_samples as samples
from wfrp_phases.cli import main
from wfrp_phases.formats.fight_file import fight_from, read_fight

TEXT = (
    f"No\n{samples.book()}{samples.LISTS}\n{samples.book(samples.IMP_MAIN, samples.IMP_SECONDARY)}Weapons: Dziób (SB-1)"
)


@pytest.fixture
def run(tmp_path):
    def run(content, *options):
        (file := tmp_path / "foes.txt").write_bytes(content)
        return CliRunner().invoke(main, ["import", str(file), *options])

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_holds_every_number_given_and_the_notes_go_elsewhere(run, encoding):
    result = run(TEXT.encode(encoding), "--json")
    first, second = json.loads(result.stdout)
    assert first.items() >= {"name": "No", **samples.ORC, "off_hand": "Shield"}.items()
    assert second == {
        "name": "Unnamed 1",
        **samples.IMP,
        "weapon": {"name": "Dziób", "damage": -1, "adds_strength": True},
    }
    assert "No: Carried but not in hand: “Horns (SB–1 damage)”." in result.stderr


def test_yaml_holds_the_same_combatants_and_the_notes(run, book):
    printed, listed = run(TEXT.encode()).stdout, json.loads(run(TEXT.encode(), "--json").stdout)
    assert read_fight(printed, "fight.yaml", book) == fight_from({"combatants": listed}, book)
    assert "# Carried but not in hand" in printed


def test_a_refusal_names_the_file_and_the_line(run):
    result = run(TEXT.replace("28% ", "").encode(), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "foes.txt, line 4: The 8 labels WS to Fel have 7 values" in result.stderr


def test_standard_input():
    result = CliRunner().invoke(main, ["import", "-", "--json"], input="Rat: WS 20, Ag 40")
    assert json.loads(result.stdout) == [{"name": "Rat", "ws": 20, "ag": 40}]
