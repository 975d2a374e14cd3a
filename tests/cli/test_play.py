import json
import resource
import subprocess
import sys

import pytest
from click.testing import CliRunner

from wfrp_phases.cli import main
from wfrp_phases.site import PROJECT

FIGHT = """\
combatants:
  - {name: Bruno, ws: 45, ag: 35, w: 12, fortune: 2, dice: [1, 3]}
  - {name: Ruffian, ws: 30, ag: 30, a: 2, dice: [6, 5]}
steps:
  - {phase: 9, who: Ruffian, do: attack, target: Bruno, roll: 20}
  - {who: Bruno, do: parry, roll: 12}
  - {phase: 8, who: Ruffian, do: attack, target: Bruno, roll: 07}
  - {who: Bruno, do: take, wounds: 4}
"""


@pytest.fixture
def play(tmp_path):
    def play(text, *options):
        (tmp_path / "fight.yaml").write_text(text, "utf-8")
        return CliRunner().invoke(main, ["play", str(tmp_path / "fight.yaml"), *options])

    return play


def test_json_is_the_state_after_the_last_step(play):
    result = play(FIGHT, "--json")
    state = json.loads(result.stdout)
    assert (result.exit_code, state["round"], state["phase"], state["refused"]) == (0, 1, 8, None)
    assert [(row["phase"], row["who"]) for row in state["order"]] == [
        (9, "Ruffian"),
        (8, "Ruffian"),
        (6, "Bruno"),
        (4, "Bruno"),
    ]
    bruno = {"wounds": 8, "fortune": 2, "phases": [6, 4], "actions_left": 1, "locked": True, "out": False}
    assert state["combatants"]["Bruno"] == bruno


def test_a_refused_step_exits_1_and_does_not_move_the_clock(play):
    result = play(FIGHT + "  - {phase: 6, who: Bruno, do: attack}\n  - {do: wait, round: 2}\n", "--json")
    state = json.loads(result.stdout)
    assert (result.exit_code, state["round"], state["phase"]) == (1, 1, 8)
    assert (state["refused"]["step"], state["refused"]["rule"]) == (5, "parry-sacrifice")


def test_unreadable_input_exits_2_with_file_line_and_cause(play):
    result = play(FIGHT.replace("roll: 12", "roll: 120"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "fight.yaml, line 6: A d100 cannot roll 120" in result.stderr


def test_the_narration_cites_its_rules(play):
    told = play(FIGHT).stdout
    assert "Round 1, phase 8" in told
    assert "Bruno gives up the action of phase 6. [parry-sacrifice]" in told


def test_the_three_round_fight_ends_as_it_did_on_paper(play):
    result = play((PROJECT / "tests/fixtures/format-1/fight.yaml").read_text("utf-8"))
    assert result.exit_code == 0
    assert "Unexpected" not in result.stdout
    assert "Not as it was saved" not in result.stdout
    assert "Inez: Wounds 3" in result.stdout


def test_a_saved_fight_that_now_ends_differently_says_so(play):
    assert "Bruno, wounds: 8 in place of 9" in play(FIGHT + "state: {Bruno: {wounds: 9}}").stdout


BOMBS = {
    "too large": "#" * 50_000_000,
    "holds too much": "combatants: [" + "[]," * 2_000_000 + "]",
    "Too many steps": "steps:\n" + "- {do: wait, phase: 1}\n" * 200_000,
    "Too many combatants": "combatants:\n" + "- {name: A, ag: 1}\n" * 200_000,
    "nest": "combatants: " + "[" * 500_000,
    "nested too deeply": "".join(" " * n + "a:\n" for n in range(2000)),
    "aliases expand": "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(60)),
}


@pytest.mark.parametrize("cause", BOMBS)
def test_a_bomb_is_refused_under_a_memory_and_processor_cap(tmp_path, cause):
    def capped():
        resource.setrlimit(resource.RLIMIT_AS, (200_000_000, 200_000_000))
        resource.setrlimit(resource.RLIMIT_CPU, (5, 5))

    (tmp_path / "bomb.yaml").write_text(BOMBS[cause])
    command = [sys.executable, "-c", "from wfrp_phases.cli import main; main()", "play", tmp_path / "bomb.yaml"]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=capped, check=False)
    assert (result.returncode, cause in result.stderr) == (2, True)
