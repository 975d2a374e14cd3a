import pytest

from harness.table import DODGER, FENCER, on


@pytest.fixture
def dodger_hit(table):
    """A dodger on 8 and 6 (WS 35, Ag 45), hit in phase 10."""

    def dodger_hit(do="attack", foe=None, hidden=None, **profile):
        t = table(on("X", 8, 6, **{"ag": 45, "ws": 35} | DODGER | profile), on("Foe", 10, 5, **DODGER | (foe or {})))
        return t("Foe", do, "X", 27, hidden=hidden)

    return dodger_hit


def test_a_dodge_costs_an_action_pass_or_fail(dodger_hit):
    t = dodger_hit()("X", "dodge", 30)
    assert (t.refusal("X", "take", wounds=5), t["X"].actions_left, t["X"].locked) == ("when-to-defend", 1, False)
    t = dodger_hit()("X", "dodge", 70, to="away")("X", "take", wounds=5)
    assert (t["X"].wounds, t["X"].actions_left, bool(t.fight.named("X").engaged)) == (7, 1, True)


def test_only_the_skilled_dodge_and_mastery_counts(dodger_hit):
    assert dodger_hit(skills=["Perception"]).refusal("X", "dodge", 10) == "who-may-dodge"
    assert dodger_hit(skills=["dodge blow +10"]).chance("X", "dodge") == 55
    assert dodger_hit(skills=["Dodge Blow"] * 4).chance("X", "dodge") == 65


def test_with_both_actions_spent_there_is_a_borrowed_parry_but_no_dodge(table):
    t = table(on("X", 13, 9, **DODGER), on("Foe", 5, 4))("X", "other")("X", "other", phase=9)
    assert t("Foe", "attack", "X", 10, phase=5).refusal("X", "dodge", 10) == "dodge-reaction"
    assert t("X", "parry", 10).said("parry-borrows-next-round.paid")


def test_borrowed_dodges_are_capped_at_one(table):
    t = table(on("X", 13, 9, **DODGER), on("Foe", 5, 4, a=2), dodge_borrows_next_round=True)
    t("X", "other")("X", "other", phase=9)("Foe", "attack", "X", 10, phase=5)("X", "dodge", 10)
    t("Foe", "attack", "X", 10, phase=4)
    assert not t["X"].locked
    assert t.refusal("X", "dodge", 10) == "dodge-borrows-next-round"
    assert t.refusal("X", "parry", 10) == "parry-borrows-next-round"


def test_a_dodge_moves_from_one_yard_to_one_move(dodger_hit):
    assert dodger_hit()("X", "dodge", 30, move=1).said("dodge-move.aside")
    assert dodger_hit()("X", "dodge", 30, move=8).said("dodge-move.aside")
    assert dodger_hit().refusal("X", "dodge", 30, move=0) == "dodge-must-move"
    assert dodger_hit().refusal("X", "dodge", 30, move=9) == "dodge-move"
    assert dodger_hit(conditions=["cornered"]).refusal("X", "dodge", 30) == "cornered"


def test_whymme_alone_has_a_standing_dodge_and_no_flank_or_feint(dodger_hit):
    t = dodger_hit()(None, "ruling", rulings={"use-dodge-and-move": False})
    assert t.refusal("X", "dodge", 30, to="flank") == "use-dodge-and-move"
    assert t("X", "dodge", 30, move=0).refusal("X", "feint", "Foe", 10, phase=6) == "use-dodge-and-move"


def test_a_dodge_away_leaves_the_melee_with_no_parting_blow(dodger_hit):
    t = dodger_hit()("X", "dodge", 30, to="away")
    assert (t.fight.named("Foe").engaged, t.refusal("Foe", "parting-blow", 10)) == (frozenset(), "parting-blow")


def test_the_matador_counters_a_charge_at_plus_10_and_cannot_be_dodged(table):
    t = table(on("Thief", 12, 11, ws=35, ag=52, **DODGER), on("Orc", 9, 5, ag=20, **DODGER))
    t("Orc", "charge", phase=9)("Orc", "charge", "Thief", 60, phase=5)("Thief", "dodge", 33, to="flank")
    assert t("Thief", "counter", 45).refusal("Orc", "dodge", 1) == "flat-footed"
    assert t("Orc", "take", wounds=3)["Orc"].wounds == 9


def test_a_counter_costs_the_second_action_and_the_attack_and_may_be_parried(dodger_hit):
    t = dodger_hit(foe={"off_hand": "shield"})("X", "dodge", 33, to="flank")("X", "counter", 42)
    assert (t["X"].actions_left, t.fight.named("X").attacks) == (0, 1)
    assert t("Foe", "parry", 60).said("parry.succeeds")


def test_a_counter_needs_the_flank_at_once_and_an_action(dodger_hit, table):
    assert dodger_hit()("X", "dodge", 33).refusal("X", "counter", 10) == "counter"
    assert dodger_hit()("X", "dodge", 90, to="flank").refusal("X", "counter", 10) == "counter"
    assert dodger_hit()("X", "dodge", 33, to="flank").refusal("X", "counter", 10, phase=6) == "counter"
    t = table(on("X", 12, 6, **DODGER), on("Foe", 10, 5))("X", "other")("Foe", "attack", "X", 10, phase=10)
    assert t("X", "dodge", 10, to="flank").refusal("X", "counter", 10) == "counter-costs-action"


@pytest.fixture
def leaving(table):
    t = table(on("X", 8, 6, ag=45, **DODGER), on("A", 10, 4), on("B", 9, 4))
    return t("A", "attack", "X", 90)("B", "attack", "X", 90, phase=9)


def test_one_action_buys_a_move_and_one_dodge_and_further_blows_cost_as_usual(leaving):
    t = leaving("X", "move", phase=8, dodge=30)("A", "parting-blow", 10)
    assert (t.said("dodge-blow.succeeds"), t["X"].actions_left, t["A"].actions_left) == (True, 1, 1)
    assert t("B", "parting-blow", 10)("X", "dodge", 30)["X"].actions_left == 0
    assert t.refusal("A", "parting-blow", 10) == "parting-blow"


def test_the_move_completes_even_if_its_dodge_fails(leaving):
    t = leaving("X", "move", phase=8)("A", "parting-blow", 10)("X", "dodge", 90)("X", "take", wounds=2)
    assert (t["X"].wounds, t["X"].actions_left, t.fight.named("X").engaged) == (10, 1, frozenset())


def test_disengaging_takes_both_actions_and_gives_no_blow(leaving):
    t = leaving("X", "disengage", phase=8)("X", "disengage", phase=6)
    assert (t.fight.named("X").engaged, t.refusal("A", "parting-blow", 10)) == (frozenset(), "parting-blow")


def test_a_failed_feint_is_ignored_and_an_unanswered_one_is_real(table, dodger_hit):
    t = table(on("X", 8, 6), on("Foe", 10, 5, ws=45, a=2))("Foe", "feint", "X", 60)
    assert (t.refusal("X", "take", wounds=4), t["X"].actions_left) == ("when-to-defend", 2)
    assert dodger_hit("feint")("X", "take", wounds=4)["X"].wounds == 8


def test_a_feint_that_meets_a_failed_defence_does_no_harm(dodger_hit):
    t = dodger_hit("feint")("X", "dodge", 80)
    assert (t.refusal("X", "take", wounds=4), t["X"].actions_left) == ("failed-defence-makes-feint-real", 1)


def test_a_riposte_works_against_a_feint(dodger_hit):
    assert dodger_hit("feint", **FENCER)("X", "riposte", 30)("Foe", "take", wounds=2)["Foe"].wounds == 10


def test_the_counter_against_a_feinter_has_no_bonus(dodger_hit):
    assert dodger_hit("feint")("X", "dodge", 30, to="flank")("X", "counter", 36).said("test.misses")


def test_a_feinter_dodges_the_counter_with_a_second_action_and_attack(dodger_hit):
    t = dodger_hit("feint", {"a": 2})("X", "dodge", 30, to="flank")("X", "counter", 35)("Foe", "dodge", 24, to="flank")
    assert (t["Foe"].actions_left, t.refusal("Foe", "counter", 10)) == (0, "counter-against-a-feint")


def test_a_feinter_needs_two_attacks_to_dodge_the_counter(dodger_hit, table):
    t = dodger_hit("feint")("X", "dodge", 30, to="flank")("X", "counter", 35)
    assert t.refusal("Foe", "dodge", 10) == "feint-dodge"
    t = table(on("X", 6, 5, **DODGER), on("Foe", 10, 9, a=2, **DODGER), feint_dodge_costs_action=False)
    t("Foe", "attack", "X", 90)("Foe", "feint", "X", 10, phase=9)("X", "dodge", 10, to="flank")("X", "counter", 10)
    assert t.refusal("Foe", "dodge", 10) == "feint-dodge"


def test_the_card_tells_nothing_until_a_response_is_declared_and_then_binds(dodger_hit):
    real, feint = dodger_hit("attack", hidden=True), dodger_hit("feint", hidden=True)
    assert real.events == feint.events
    assert feint("X", "declare", response="counter").said("feint-card.feint")
    assert feint.refusal("X", "parry", 10) == feint.refusal("X", "take") == "when-the-card-turns"
    assert feint("X", "dodge", 30).refusal("X", "other", phase=6) == "when-the-card-turns"
    assert feint("X", "counter", 30).said("test.hits")


def test_a_plain_attack_at_someone_leaving_is_the_parting_blow(leaving):
    t = leaving("X", "move", phase=8, dodge=90)("A", "attack", "X", 10)("X", "take", wounds=2)
    assert (t["X"].wounds, t["A"].actions_left) == (10, 1)


def test_a_shared_lock_bars_even_a_free_dodge(table):
    t = table(on("X", 6, 6, **DODGER), on("Foe", 9, 4), dodge_shares_lock=True)("Foe", "attack", "X", 10)(
        "X", "parry", 1
    )
    t("X", "move", phase=6, dodge=10)("Foe", "parting-blow", 10)
    assert t("X", "take", wounds=2)["X"].wounds == 10


def test_a_counter_is_only_at_the_flanked_foe(table):
    t = table(on("X", 6, 5, **DODGER), on("Foe", 9, 4), on("Pal", 8, 4))("Foe", "attack", "X", 10)
    assert t("X", "dodge", 10, to="flank").refusal("X", "counter", "Pal", 10) == "counter"


def test_the_off_hand_never_dodges_but_fortune_does(dodger_hit):
    t = dodger_hit(off_hand="dagger", fortune=1)
    assert t.refusal("X", "dodge", 10, pay="off-hand") == "off-hand-parry"
    assert (t("X", "dodge", 10, pay="fortune")["X"].actions_left, t["X"].fortune) == (2, 0)


def test_dodging_on_the_move_needs_the_skill_and_cannot_flank(leaving):
    assert leaving.refusal("A", "move", phase=4, dodge=10) == "who-may-dodge"
    t = leaving("X", "move", phase=8)("A", "parting-blow", 10)
    assert t.refusal("X", "dodge", 10, to="flank") == "one-dodge-per-move"
