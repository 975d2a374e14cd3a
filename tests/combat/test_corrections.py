import pytest

from harness.table import DODGER, on


def test_an_edit_gives_back_an_action_and_lifts_a_lock(table):
    t = table(on("X", 6, 4, off_hand="dagger"), on("Foe", 9, 8, a=2))("Foe", "attack", "X", 10)
    t("X", "parry", 10, pay="action")("X", "edit", set={"marks": ["ready", "ready"], "locked_through": 0})
    assert (t["X"].actions_left, t["X"].locked) == (2, False)
    t("X", "edit", set={"off_hand_used": True})("Foe", "attack", "X", 10, phase=8)
    assert t.refusal("X", "parry", 10, pay="off-hand") == "off-hand-once-a-round"


def test_edited_phases_last_and_an_edited_debt_falls_due(table):
    t = table(on("X", 6, 4))("X", "edit", set={"phases": [15, 2], "owes": True}).wait(round=2)
    assert (t["X"].phases, t["X"].locked, t.to_come) == ((15, 2), True, [(2, "X")])


def test_the_gm_corrects_who_is_in_melee_and_what_is_loaded(table):
    t = table(on("X", 9, 8, a=2, weapon="bow"), on("Foe", 5, 4))("X", "edit", set={"engaged": ["Foe"]})
    assert t.refusal("X", "shoot") == "missiles"
    assert t("Foe", "edit", set={"engaged": []})("X", "edit", set={"loaded": False}).refusal("X", "shoot") == "reload"


def test_wounds_given_late_start_at_full(table):
    assert table({"name": "X", "ag": 30})("X", "edit", set={"w": 9})["X"].wounds == 9


def test_an_exchange_ends_with_whoever_is_removed_from_it(table):
    t = table(on("X", 6, 5, **DODGER), on("Foe", 9, 4))("Foe", "attack", "X", 10)("X", "dodge", 10, to="flank")
    assert t("Foe", "remove").refusal("X", "counter", 10) == "counter"
    assert t.refusal("Foe", "remove") == t.refusal("Foe", "harm", wounds=1) == "new-phases"


@pytest.mark.parametrize("do", ["hold", "pass"])
def test_only_a_held_action_can_be_used_later(table, do):
    assert table(on("X", 9, 4))("X", do).wait(phase=6)["X"].actions_left == {"hold": 2, "pass": 1}[do]


def test_a_wait_with_no_clock_only_ends_the_exchange(table):
    t = table(on("X", 6, 5), on("Foe", 9, 4))("Foe", "attack", "X", 10).wait()
    assert (t.refusal("X", "take", wounds=1), t.fight.phase) == ("when-to-defend", 9)
