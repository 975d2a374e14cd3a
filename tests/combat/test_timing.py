import pytest

from harness.table import on
from wfrp_phases.combat.notes import Refused


def test_agility_47_with_2_and_9_acts_on_13_then_6(table):
    assert table({"name": "X", "ag": 47, "dice": [2, 9]}).order == [(13, "X"), (6, "X")]


def test_a_higher_phase_goes_first_and_then_the_higher_whole_agility(table):
    t = table(on("41", 9, 5, ag=41), on("47", 9, 5, ag=47), on("22", 10, 3, ag=22))
    assert [who for _, who in t.order[:3]] == ["22", "47", "41"]


def test_phases_last_from_round_to_round(table):
    t = table(on("X", 13, 6))("X", "attack").wait(round=2)
    assert (t["X"].phases, t["X"].actions_left) == ((13, 6), 2)


def test_doubles_act_back_to_back(table):
    assert table(on("Foe", 8, 4), on("X", 8, 8, ag=52)).order[:3] == [(8, "X"), (8, "X"), (8, "Foe")]


def test_typed_doubles_are_refused_where_they_are_rolled_again(table):
    with pytest.raises(Refused, match="doubles-act-twice"):
        table(on("X", 8, 8), doubles_act_twice=False)


def test_equal_agility_keeps_one_order_every_round(table):
    t = table(on("A", 8, 5, ag=41), on("B", 8, 5, ag=47), on("C", 8, 5, ag=47))
    assert t.to_come[:3] == [(8, "B"), (8, "C"), (8, "A")]
    t(None, "order", order=["C", "B"]).wait(round=2)
    assert t.to_come[:3] == [(8, "C"), (8, "B"), (8, "A")]


def test_a_change_of_agility_moves_no_phase_until_the_next_roll(table):
    t = table(on("A", 8, 5), on("B", 8, 5))("B", "edit", set={"ag": 60}).wait(round=2)
    assert t.order[:2] == [(8, "A"), (8, "B")]
    assert t(None, "new-phases", rolls={"B": [2, 1]}).wait(round=3).order[:2] == [(8, "B"), (8, "A")]


def test_an_action_passed_over_is_held_and_lapses_with_the_round(table):
    t = table(on("X", 13, 6), on("Y", 9, 5))("Y", "other", phase=9)
    assert t("X", "attack")["X"].actions_left == 1
    assert t.wait(round=2)["X"].actions_left == 2


def test_this_phases_action_is_used_before_a_held_one(table):
    t = table(on("X", 13, 6))("X", "other", phase=6)
    assert t.fight.named("X").marks == ("held", "spent")


def test_acting_passes_over_earlier_turns_in_the_same_phase(table):
    t = table(on("A", 9, 5, ag=40), on("B", 9, 4), actions_can_be_held=False)
    assert t.wait(phase=9)["A"].actions_left == 2
    assert t("B", "other", phase=9)["A"].actions_left == 1


def test_nobody_acts_out_of_turn_and_the_clock_never_runs_back(table):
    t = table(on("X", 6, 4), on("Y", 9, 5)).wait(round=2, phase=9)
    assert t.refusal("X", "attack") == "phases"
    assert t.refusal("Y", "attack", phase=10) == "phases"
    assert t.refusal("Y", "attack", round=1) == "phases"


def test_a_far_round_is_reached_at_once(table):
    t = table(on("X", 6, 4))("X", "suffer", condition="stunned", rounds=5)
    assert t.wait(round=5).to_come == []
    assert t.wait(round=100_000).to_come == [(6, "X"), (4, "X")]


def test_a_newcomer_uses_the_phases_not_yet_passed_and_the_rest_change_next_round(table):
    t = table(on("X", 13, 6, ag=47))("X", "other").wait(phase=9)
    t(None, "arrive", combatant={"name": "New", "ag": 41, "dice": [7, 2]})(None, "new-phases", rolls={"X": [4, 1]})
    assert t.to_come == [(6, "X"), (6, "New")]
    t.wait(round=2)
    assert (t["X"].phases, t["New"].phases) == ((8, 5), (11, 6))


def test_someone_added_in_phase_7_with_10_and_3_acts_on_3(table):
    t = table(on("A", 7, 4), on("Late", 10, 3, ag=20, arrived=False)).wait(phase=7)
    assert t.refusal("Late", "other") == "new-phases"
    assert t("Late", "arrive").to_come == [(7, "A"), (4, "A"), (3, "Late")]


def test_removing_an_earlier_combatant_leaves_the_turn_where_it_is(table):
    t = table(on("A", 9, 4), on("B", 8, 4), on("C", 7, 4))("A", "other").wait(phase=8)
    assert t("A", "remove").to_come[:2] == [(8, "B"), (7, "C")]


def test_a_borrowed_action_becomes_the_first_of_a_new_roll(table):
    t = table(on("X", 13, 12), on("Foe", 5, 4))("X", "other")("X", "other", phase=12)
    t("Foe", "attack", "X", 10, phase=5)("X", "parry", 10)(None, "new-phases", rolls={"X": [1, 5]})
    assert t.wait(round=2, phase=8)["X"].locked
    assert (t.wait(phase=7)["X"].locked, t["X"].actions_left) == (False, 1)


def test_new_phases_at_once_keep_spent_actions_highest_and_move_the_lock(table):
    t = table(on("X", 6, 4), on("Foe", 10, 4), reroll_waits_for_next_round=False)
    t("Foe", "attack", "X", 10)("X", "parry", 10)(None, "new-phases", rolls={"X": [5, 6]})
    assert (t.to_come[0], t.wait(phase=9)["X"].locked, t.wait(phase=8)["X"].locked) == ((8, "X"), True, False)


def test_new_phases_at_once_that_have_passed_are_held(table):
    t = table(on("X", 6, 4), reroll_waits_for_next_round=False).wait(phase=7)
    assert t(None, "new-phases", rolls={"X": [9, 2]}).fight.named("X").marks == ("held", "ready")


@pytest.mark.parametrize(("action", "phases"), [(6, (13, 12)), (13, (19, 6))])
def test_fortune_raises_either_action(table, action, phases):
    t = table(on("X", 13, 6, fortune=2))("X", "fortune", 6, action=action)
    assert (t["X"].phases, t["X"].fortune) == (phases, 1)
    assert t.wait(round=2)["X"].phases == phases


def test_a_boost_before_anyone_acts_is_never_too_late(table):
    t = table(on("X", 13, 6, fortune=1), passed_boost_acts_at_once=False)("X", "fortune", 6, action=13)
    assert t("X", "attack", phase=19)["X"].actions_left == 1


def test_boosts_stack_until_fortune_runs_out(table):
    t = table(on("X", 13, 6, fortune=2))("X", "fortune", 6, action=6)("X", "fortune", 0, action=12)
    assert t["X"].phases == (22, 13)
    assert t.refusal("X", "fortune", 1, action=13) == "fortune-boost"
    assert t.refusal("X", "fortune", 1, action=1) == "what-can-be-boosted"


def test_a_boost_into_a_passed_phase_acts_once_after_the_exchange(table):
    t = table(on("X", 13, 6, fortune=1), on("Foe", 10, 4))("X", "other")("Foe", "attack", "X", 10, phase=10)
    t("X", "fortune", 7, action=6)("X", "take", wounds=2)
    assert t.to_come[0] == (13, "X")
    assert t("X", "attack", "Foe", 10).refusal("X", "other", phase=6) == "phases"


def test_a_boost_onto_the_current_phase_queues_by_agility(table):
    t = table(on("X", 5, 4, fortune=1), on("Quick", 9, 5, ag=40), on("Slow", 9, 5, ag=20)).wait(phase=9)
    assert t("X", "fortune", 4, action=5).to_come[:3] == [(9, "Quick"), (9, "X"), (9, "Slow")]


def test_boosting_a_sacrificed_action_restores_nothing_until_next_round(table):
    t = table(on("X", 6, 4, fortune=1), on("Foe", 8, 4))("Foe", "attack", "X", 10)("X", "parry", 10)
    t("X", "fortune", 5, action=6, phase=7).wait(phase=6)
    assert (t["X"].actions_left, t["X"].locked) == (1, True)
    assert t.wait(round=2)["X"].phases == (11, 4)


def test_boosting_a_borrowed_action_does_not_shorten_the_lock(table):
    t = table(on("X", 13, 12, fortune=1), on("Foe", 5, 4))("X", "other")("X", "other", phase=12)
    t("Foe", "attack", "X", 10, phase=5)("X", "parry", 10)("X", "fortune", 6, action=13)
    assert t.wait(round=2, phase=13)["X"].locked
    assert t.wait(round=3)["X"].phases == (19, 12)


def test_a_boost_that_could_do_nothing_is_refused(table):
    t = table(on("X", 13, 6, fortune=1), fortune_boost_lasts=False)("X", "other")
    assert t.refusal("X", "fortune", 3, action=13) == "boosting-a-spent-action"


def test_a_new_roll_wipes_a_boost(table):
    t = table(on("X", 13, 6, fortune=2))("X", "fortune", 6, action=6, phase=13)(None, "new-phases", rolls={"X": [1, 2]})
    assert t("X", "fortune", 1, action=13).wait(round=2)["X"].phases == (5, 4)


def test_someone_without_dice_has_no_phases_until_they_are_rolled(table):
    t = table({"name": "X", "ag": 30})
    assert t.refusal("X", "attack") == "phase-roll"
    assert t(None, "new-phases", rolls={"X": [1, 2]}).to_come == [(5, "X"), (4, "X")]


def test_a_change_of_ruling_applies_from_then_on(table):
    t = table(on("X", 13, 6)).wait(phase=9)(None, "ruling", rulings={"actions-can-be-held": False})
    assert t.wait(phase=5).fight.named("X").marks == ("held", "lost")


def test_phases_rolled_between_rounds_apply_at_once(table):
    assert table(on("X", 6, 4))(None, "new-phases", round=2, rolls={"X": [10, 9]}).to_come == [(13, "X"), (12, "X")]


def test_someone_who_left_returns_with_the_phases_still_to_come_but_not_in_the_same_round(table):
    t = table(on("X", 10, 5))("X", "remove")
    assert t("X", "arrive").to_come == []
    assert t("X", "remove")("X", "arrive", round=3, phase=8).to_come == [(5, "X")]


def test_a_spent_action_can_be_boosted_again_by_its_new_phase(table):
    t = table(on("X", 13, 6, fortune=2))("X", "other")("X", "fortune", 2, action=13)("X", "fortune", 2, action=15)
    assert t.wait(round=2)["X"].phases == (17, 6)


def test_an_exchange_may_name_the_passed_phase_that_fortune_gave_it(table):
    t = table(on("X", 6, 4, fortune=1), on("Foe", 9, 5))("X", "fortune", 7, action=6, phase=8)
    assert t("X", "attack", "Foe", 10, phase=13)("Foe", "parry", 10, phase=13).said("parry.succeeds")
