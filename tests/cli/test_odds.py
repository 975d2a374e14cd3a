import json

import pytest
from click.testing import CliRunner

from wfrp_phases.cli import main

DUEL = """combatants:
  - {name: Bruno, ws: 45, s: 35, t: 35, ag: 38, a: 2, w: 12, armour: 1, off_hand: dagger}
  - {name: No, ws: 35, s: 45, t: 45, ag: 25, w: 12, armour: 1}
"""
ROLLED = DUEL.replace("ag: 38", "ag: 38, dice: [4, 4]").replace("ag: 25", "ag: 25, dice: [9, 8]")


@pytest.fixture
def odds(tmp_path):
    def odds(question, text, *options):
        (file := tmp_path / "fight.yaml").write_text(text)
        return CliRunner().invoke(main, ["odds", question, str(file), *options])

    return odds


def test_a_duel(odds):
    found = json.loads(odds("duel", DUEL, "--json").stdout)
    assert found["win"] == pytest.approx({"Bruno": 0.808683858287, "No": 0.191316141713}, abs=1e-12)
    assert odds("duel", DUEL).stdout.startswith(f"Bruno wins 81% of the time. It takes {found['rounds']:.1f} rounds")


def test_tactics_and_rulings_are_duels_of_their_own(odds):
    def bruno(text):
        return json.loads(odds("duel", text, "--json").stdout)["win"]["Bruno"]

    found = json.loads(odds("duel", ROLLED, "--json", "--tactics", "--rulings").stdout)
    assert found["tactics"]["none"]["parry"] == bruno(ROLLED.replace("a: 2", "a: 2, tactics: {defence: none}"))
    flipped = bruno(ROLLED + "rulings: {parry-borrows-next-round: false}")
    assert found["rulings"]["parry-borrows-next-round"] == flipped - bruno(ROLLED) != 0
    assert "No defence" in odds("duel", ROLLED, "--tactics", "--rulings").stdout


def test_a_duel_that_cannot_end(odds):
    text = DUEL.replace("ws: 45", "ws: 0").replace("ws: 35", "ws: 0")
    assert "cannot end" in odds("duel", text).stdout
    assert json.loads(odds("duel", text, "--json").stdout)["rounds"] is None
    assert "does not end" in odds("encounter", text).stdout


def test_an_encounter_is_seeded_and_agrees_with_the_duel(odds):
    first, again, other = (odds("encounter", DUEL, "--json", "--fights", "500", "--seed", s).stdout for s in "334")
    found = json.loads(first)
    assert first == again
    assert found["rounds"] != json.loads(other)["rounds"]
    assert found["win"]["Bruno"] == found["down"]["No"] == pytest.approx(0.8087, abs=0.06)
    assert found["interval"]["Bruno"][0] < found["win"]["Bruno"] < found["interval"]["Bruno"][1]


def test_an_encounter_goes_on_from_the_last_step(odds):
    text = ROLLED + "steps: [{who: Bruno, do: harm, wounds: 12}]"
    assert json.loads(odds("encounter", text, "--json", "--fights", "300").stdout)["win"]["Bruno"] < 0.4


def test_a_recorded_roll_off_stands(odds):
    sure = "ws: 100, s: 30, t: 30, ag: 30, w: 0, dice: [5, 5], tactics: {defence: none}"
    text = f"combatants: [{{name: A, {sure}}}, {{name: B, {sure}}}]\n"
    fair, ordered = (
        json.loads(odds("encounter", text + more, "--json", "--fights", "200").stdout)["win"]["B"]
        for more in ("", "steps: [{do: order, order: [B, A]}]")
    )
    assert (fair, ordered) == (pytest.approx(0.5, abs=0.15), 1)


def test_an_exchange(odds):
    found = json.loads(odds("exchange", DUEL, "--json", "--modifier", "10").stdout)
    assert found["defences"]["parry"]["defender"]["hit"] == pytest.approx(0.55 * 0.65)
    assert found["defences"]["dodge"]["refused"]["rule"] == "who-may-dodge"
    assert odds("exchange", DUEL, "--roll", "07").stdout.startswith("Parry is safest: No is hit 65% of the time")


@pytest.mark.parametrize(
    ("question", "text", "status", "words"),
    [
        ("duel", DUEL.replace("t: 45, ", ""), 2, "fight.yaml, line 3: The odds need No’s Toughness."),
        ("encounter", DUEL.replace("ws: 45, ", ""), 2, "fight.yaml, line 2: The odds need Bruno’s WS."),
        ("exchange", DUEL.replace("ws: 45, ", ""), 2, "Bruno’s WS"),
        ("exchange", DUEL.replace("t: 45, ", ""), 2, "No’s Toughness"),
        ("duel", DUEL + "  - {name: C, ag: 30}", 2, "two combatants, not 3"),
        ("duel", DUEL.replace("dagger", "dager"), 2, "line 2: Unknown weapon"),
        ("duel", ROLLED + "rulings: {doubles-act-twice: no}", 1, "[doubles-act-twice]"),
        ("encounter", ROLLED + "steps: [{who: No, do: parry}]", 1, "[when-to-defend]"),
    ],
)
def test_what_cannot_be_answered_says_why(odds, question, text, status, words):
    done = odds(question, text)
    assert (done.exit_code, done.stdout) == (status, "")
    assert words in done.stderr
