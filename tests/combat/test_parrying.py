import pytest

from harness.table import FENCER, on


def test_bruno_parries_with_the_dagger_then_phase_6_then_cannot_then_phase_4(table):
    t = table(on("Bruno", 6, 4, off_hand="dagger"), *(on(f"R{phase}", phase, 4, ag=20) for phase in (9, 8, 7, 5)))
    t("R9", "attack", "Bruno", 20)("Bruno", "parry", 12)
    assert (t["Bruno"].actions_left, t["Bruno"].locked) == (2, False)
    t("R8", "attack", "Bruno", 20, phase=8)("Bruno", "parry", 12)("R7", "attack", "Bruno", 20, phase=7)
    assert t.refusal("Bruno", "parry", 12) == "parry-lock"
    assert t("Bruno", "take", wounds=4)["Bruno"].wounds == 8
    assert t.refusal("Bruno", "attack", phase=6) == "parry-sacrifice"
    t("R5", "attack", "Bruno", 20, phase=5)("Bruno", "parry", 12)
    assert t.refusal("Bruno", "attack", phase=4) == "parry-sacrifice"


def test_the_lock_covers_the_whole_sacrificed_phase(table):
    t = table(on("X", 6, 4, ag=30), on("Foe", 8, 6, ag=20, a=2))("Foe", "attack", "X", 10)("X", "parry", 90)
    assert t("Foe", "attack", "X", 10, phase=6).refusal("X", "parry", 10) == "parry-lock"


def test_with_doubles_one_action_is_sacrificed_and_the_other_cannot_parry(table):
    t = table(on("X", 6, 6), on("Foe", 8, 6, ag=40, a=2))("Foe", "attack", "X", 10)("X", "parry", 10)
    assert t["X"].actions_left == 1
    assert t("Foe", "attack", "X", 10, phase=6).refusal("X", "parry", 10) == "parry-lock"
    assert t("X", "attack", "Foe", 10)["X"].actions_left == 0


def test_a_held_action_pays_first_and_locks_nothing(table):
    t = table(on("X", 13, 4), on("Foe", 8, 6))("Foe", "attack", "X", 10, phase=8)("X", "parry", 10)
    assert (t["X"].locked, t.to_come[-1]) == (False, (4, "X"))


def test_one_action_may_be_borrowed_and_its_lock_crosses_the_round(table):
    t = table(on("X", 12, 9), on("Foe", 13, 5, a=2), on("Pal", 4, 4))
    t("X", "other", phase=12)("X", "other", phase=9)("Foe", "attack", "X", 10, phase=5)("X", "parry", 10)
    assert t("Pal", "attack", "X", 10, phase=4).refusal("X", "parry", 10) == "parry-lock"
    assert t("Foe", "attack", "X", 10, round=2).refusal("X", "parry", 10) == "parry-lock"
    assert t.refusal("X", "other", phase=12) == "parry-sacrifice"
    assert (t.wait(phase=11)["X"].locked, t["X"].actions_left) == (False, 1)


def test_the_off_hand_parries_once_a_round_in_any_order(table):
    t = table(on("X", 6, 4, off_hand="shield"), on("Foe", 9, 8, a=2), on("Pal", 7, 4))
    t("Foe", "attack", "X", 10)("X", "parry", 10, pay="action")("Foe", "attack", "X", 10, phase=8)("X", "parry", 10)
    t("Pal", "attack", "X", 10, phase=7)
    assert t.refusal("X", "parry", 10, pay="off-hand") == "off-hand-once-a-round"
    assert t("Foe", "attack", "X", 10, round=2)("X", "parry", 10)["X"].actions_left == 2


def test_a_blow_gets_one_defence_and_only_after_a_melee_hit(table):
    t = table(on("X", 6, 4, off_hand="dagger"), on("Foe", 9, 8, a=2), on("Archer", 7, 4, weapon="bow"))
    assert t.refusal("X", "parry", 10) == t.refusal("X", "take", wounds=1) == "when-to-defend"
    assert t("Foe", "attack", "X", 51).refusal("X", "parry", 10) == "when-to-defend"
    assert t("Foe", "attack", "X", 50, phase=8)("X", "parry", 51).refusal("X", "parry", 10) == "when-to-defend"
    assert t("X", "take", wounds=1).refusal("X", "take", wounds=1) == "when-to-defend"
    assert t("Archer", "shoot", "X", 10, phase=7).refusal("X", "parry", 10) == "missiles"


def test_bare_hands_do_not_parry(table):
    t = table(on("X", 6, 4, weapon="unarmed"), on("Foe", 9, 8))("Foe", "attack", "X", 10)
    assert t.refusal("X", "parry", 10) == "when-to-defend"


def test_fortune_buys_a_defence_that_ignores_the_lock(table):
    t = table(on("X", 6, 4, fortune=1), on("Foe", 9, 8, a=2))("Foe", "attack", "X", 10)("X", "parry", 10)
    t("Foe", "attack", "X", 10, phase=8)("X", "parry", 10, pay="fortune")
    assert (t["X"].fortune, t["X"].actions_left) == (0, 1)


def test_bookkeeping_needs_no_target_and_no_dice(table):
    t = table({"name": "A", "ag": 30, "dice": [9, 1]}, {"name": "B", "ag": 30, "dice": [3, 2]})
    t("A", "attack")("B", "parry")
    assert (t["B"].actions_left, t["B"].locked) == (1, True)


def test_the_gm_may_allow_a_parry_anyway(table):
    t = table(on("X", 6, 4), on("Foe", 9, 8, a=2))("Foe", "attack", "X", 10)("X", "parry", 10)
    t("Foe", "attack", "X", 10, phase=8)("X", "parry", 10, anyway=True)
    assert (t.said("gm-call.allowed"), t.said("parry.succeeds"), t["X"].actions_left) == (True, True, 1)


@pytest.fixture
def fencer_hit_by_23(table):
    return lambda **profile: table(on("X", 6, 4, **FENCER | profile), on("Foe", 9, 5))("Foe", "attack", "X", 23)


@pytest.mark.parametrize(
    ("roll", "works"), [(40, True), (12, False), (67, False), (23, False), (24, True), (50, True), (51, False)]
)
def test_a_riposte_must_beat_the_attack_and_pass(fencer_hit_by_23, roll, works):
    t = fencer_hit_by_23()("X", "riposte", roll)
    struck, spared = ("Foe", "X") if works else ("X", "Foe")
    assert t.refusal(spared, "take", wounds=3) == "when-to-defend"
    assert t(struck, "take", wounds=3)[struck].wounds == 9
    assert t.to_come == [(5, "Foe"), (4, "X")]


@pytest.mark.parametrize(("rulings", "faces"), [({}, 27), ({"riposte-equal-to-ws-succeeds": False}, 26)])
def test_the_chance_of_a_riposte(fencer_hit_by_23, rulings, faces):
    t = fencer_hit_by_23()
    assert (t(None, "ruling", rulings=rulings) if rulings else t).chance("X", "riposte") == faces


def test_a_riposte_needs_the_talent_and_a_fencing_weapon(fencer_hit_by_23):
    assert fencer_hit_by_23(talents=[]).refusal("X", "riposte", 40) == "riposte"
    assert fencer_hit_by_23(weapon="hand weapon").refusal("X", "riposte", 40) == "riposte"


def test_a_riposte_costs_an_action_and_leaves_the_off_hand(fencer_hit_by_23):
    t = fencer_hit_by_23(off_hand="main gauche")
    assert (t.chance("X", "parry"), t.chance("X", "riposte")) == (60, 27)
    t("X", "riposte", 40)
    assert (t["X"].actions_left, t.fight.named("X").off_hand_used) == (1, 0)


def test_a_miss_cannot_be_riposted(table):
    t = table(on("X", 6, 4, ws=60, **FENCER), on("Goblin", 9, 5, ws=25))("Goblin", "attack", "X", 40)
    assert (t.refusal("X", "riposte", 50), t["X"].actions_left) == ("no-riposte-on-a-miss", 2)


def test_a_riposte_is_outside_the_attack_limit(table):
    t = table(on("X", 12, 5, **FENCER), on("Foe", 8, 4))("X", "attack", "Foe", 90)("Foe", "attack", "X", 20, phase=8)
    assert t("X", "riposte", 40).said("riposte-roll.succeeds")


def test_a_chain_of_ripostes_ends_at_the_lock(table):
    t = table(on("A", 9, 5, ws=70, **FENCER), on("B", 6, 4, ws=70, **FENCER))("A", "attack", "B", 10)
    t("B", "riposte", 20)("A", "riposte", 30)
    assert t.refusal("B", "riposte", 40) == "parry-lock"
    assert t("B", "take", damage=5).facts("damage.wounded")["where"] == " on the head"


def test_a_riposte_against_an_announced_hit_must_be_announced_too(table):
    t = table(on("X", 6, 4, **FENCER), on("Foe", 9, 5))("Foe", "attack", "X", "pass")
    assert t.refusal("X", "riposte", 40) == "riposte-reads-the-die"
    assert t("X", "riposte", "pass").said("riposte-roll.succeeds")


def test_a_riposte_that_fails_is_no_attack(table):
    t = table(on("X", 6, 4, **FENCER), on("Foe", 9, 5), riposte_counts_as_attack=True)
    assert t("Foe", "attack", "X", 23)("X", "riposte", 90)("X", "attack", phase=4)["X"].actions_left == 0


def test_a_riposte_with_no_chance_cannot_be_announced_as_passed(table):
    t = table(on("X", 6, 4, **FENCER), on("Foe", 9, 5))("Foe", "attack", "X", 50)
    assert t.refusal("X", "riposte", "pass") == "riposte-reads-the-die"
