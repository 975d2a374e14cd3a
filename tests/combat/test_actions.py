import pytest

from harness.table import DODGER, on

SHOOTER = {"weapon": "bow", "talents": ["Swift Shooter"]}
SWIFT = {"a": 2, "talents": ["Swift Fighter"]}


def test_one_attack_a_round_without_a_2_and_one_an_action_with_it(table):
    t = table(on("X", 12, 7))("X", "attack", 90)
    assert t.refusal("X", "attack", phase=7) == "attack-limit"
    assert t("X", "move", phase=7)["X"].actions_left == 0
    t = table(on("X", 12, 7, a=2))("X", "attack", 90)("X", "attack", 90, phase=7)
    assert t.refusal("X", "attack") == "one-attack-per-action"


def test_a_3_becomes_a_2_and_swift_fighter_and_says_so(table):
    t = table(on("X", 12, 7, a=3))
    assert t.said("converting-three-attacks.converted")
    assert t("X", "attack")("X", "attack", phase=7).to_come == [(1, "X")]


def test_a_monster_may_have_a_rolled_action_for_each_attack(table):
    t = table(on("Troll", 12, 7, 5, a=3, actions=3))("Troll", "attack")("Troll", "attack", phase=7)
    assert t("Troll", "attack", phase=5).to_come == []


def test_the_abolished_options_are_gone(table, book):
    assert "swift-attack" not in book.actions
    assert table(on("X", 12, 7, talents=["Lightning Parry"])).said("careers-are-advice.abolished")
    assert [len(book.rules[each].careers) for each in ("riposte", "swift-shooter", "swift-caster")] == [7, 4, 3]


def test_swift_shooter_shoots_after_loading_and_aiming_but_cannot_move_or_hold(table):
    t = table(on("X", 12, 9, a=2, **SHOOTER))("X", "reload")("X", "aim", phase=9).wait(phase=1)
    assert (t.refusal("X", "move"), t.refusal("X", "hold")) == ("swift-shooter", "swift-comes-last")
    assert t("X", "shoot", 60).said("test.shot-hits")
    assert t.refusal("X", "reload") == "one-attack-per-action"


def test_a_swift_action_pays_for_no_defence(table):
    t = table(on("X", 12, 9, **SWIFT), on("Foe", 5, 4), parry_borrows_next_round=False)
    t("X", "attack")("X", "attack", phase=9)("Foe", "attack", "X", 10, phase=5)
    assert t.refusal("X", "parry", 10) == "parry-borrows-next-round"


def test_swift_caster_needs_both_actions_on_magic(table):
    caster = on("X", 12, 9, talents=["Swift Caster"])
    assert table(caster)("X", "channel")("X", "cast", phase=9)("X", "channel", phase=1).said("swift-comes-last.used")
    assert table(caster)("X", "move")("X", "cast", phase=9).refusal("X", "channel", phase=1) == "swift-caster"


def test_the_attack_limit_holds_for_a_swift_action(table):
    t = table(on("X", 12, 9, **SHOOTER))("X", "shoot")("X", "reload", phase=9)
    assert t.refusal("X", "shoot", phase=1) == "attack-limit"
    assert t("X", "aim", phase=1).said("aim.taken")


@pytest.mark.parametrize(
    ("answer", "earned"),
    [({"do": "parry"}, True), ({"do": "dodge"}, True), ({"do": "dodge", "to": "away"}, False), ({"do": "take"}, False)],
)
def test_what_counts_as_melee_for_swift_fighter(table, answer, earned):
    t = table(on("X", 12, 6, **SWIFT, **DODGER), on("Foe", 9, 4))("X", "attack")("Foe", "attack", "X", 10, phase=9)
    assert t("X", **answer).wait(phase=1).to_come == [(1, "X")] * earned


def test_a_paid_parry_breaks_swift_shooter_and_an_off_hand_one_does_not(table):
    t = table(on("X", 12, 6, off_hand="dagger", **SHOOTER), on("Foe", 9, 4))("X", "aim")(
        "Foe", "attack", "X", 1, phase=9
    )
    hit = t.fight
    assert t("X", "parry", pay="action").wait(phase=1).to_come == []
    t.fight = hit
    assert t("X", "parry")("X", "aim", phase=6).wait(phase=1).to_come == [(1, "X")]


def test_a_borrowed_parry_counts_in_the_round_it_belongs_to(table):
    t = table(on("X", 12, 9, **SWIFT), on("Foe", 5, 4))("X", "move")("X", "move", phase=9)
    assert t("Foe", "attack", "X", 10, phase=5)("X", "parry").wait(phase=1).to_come == []
    assert t("X", "attack", round=2, phase=9).wait(phase=1).to_come == [(1, "X")]


def test_swift_actions_follow_ordinary_ones_in_phase_1_by_agility(table):
    t = table(on("Slow", 9, 8, **SWIFT), on("Quick", 9, 8, ag=40, **SWIFT), on("Snail", 2, 1, ag=5))
    t("Quick", "attack")("Slow", "attack")("Quick", "attack", phase=8)("Slow", "attack")
    assert t.wait(phase=1).to_come == [(1, "Snail"), (1, "Quick"), (1, "Slow")]


def test_a_two_action_spell_resolves_on_the_second_unless_a_parry_takes_it(table):
    t = table(on("X", 11, 5), on("Foe", 8, 4))("X", "cast", actions=2)
    begun = t.fight
    assert t("X", "cast", "pass", phase=5).said("casting.succeeds")
    t.fight = begun
    assert t("Foe", "attack", "X", 10, phase=8)("X", "parry", 10).said("full-action-ends-on-second.abandoned")


def test_a_full_action_fits_in_one_round_but_a_spell_carries_over(table):
    t = table(on("X", 11, 5))("X", "other")
    assert t.refusal("X", "charge", phase=5) == "full-action-ends-on-second"
    assert t("X", "cast", phase=5, actions=2)("X", "cast", "pass", round=2).said("casting.succeeds")


@pytest.mark.parametrize(("do", "faces"), [("charge", 60), ("all-out-attack", 70), ("guarded-attack", 40)])
def test_full_attacks_roll_on_their_second_action(table, do, faces):
    t = table(on("X", 11, 5))
    assert t.refusal("X", do, 10) == do
    assert t("X", do).wait(phase=5).chance("X", do) == faces


def test_stances_last_until_the_next_action(table):
    def after(do):
        return table(on("X", 11, 10), on("Foe", 13, 5, a=2))("X", do, phase=11)("X", do, phase=10).wait(phase=5)

    assert after("all-out-attack")("Foe", "attack", "X", 10).refusal("X", "parry") == "all-out"
    assert after("guarded-attack")("Foe", "attack", "X", 10).chance("X", "parry") == 60
    assert after("run").chance("Foe", "attack", target="X") == 70
    t = after("defensive-stance").wait(round=2)
    assert t.chance("Foe", "attack", target="X") == 30
    assert t("X", "other", phase=11).chance("Foe", "attack", target="X") == 50


def test_aim_carries_to_the_next_action_unless_a_paid_defence_spoils_it(table):
    t = table(on("X", 11, 5), on("Foe", 13, 4))("X", "aim", phase=5).wait(round=2)
    aimed = t.fight
    assert t.wait(phase=11).chance("X", "attack") == 60
    t.fight = aimed
    assert t("Foe", "attack", "X", 10)("X", "parry", 10).wait(phase=5).chance("X", "attack") == 50


def test_a_crossbow_takes_two_actions_to_load_and_keeps_its_progress(table):
    t = table(on("X", 11, 5, weapon="crossbow"))("X", "shoot")("X", "reload", phase=5)
    assert t.refusal("X", "shoot", round=2) == "reload"
    assert t("X", "move", round=2)("X", "reload", phase=5)("X", "shoot", 10, round=3).said("test.shot-hits")


@pytest.mark.parametrize(
    ("weapon", "talents", "actions"),
    [
        ("bow", ["Rapid Reload"], 0),
        ("pistol", ["Rapid Reload", "Master Gunner"], 2),
        ("crossbow", ["Master Gunner"], 2),
    ],
)
def test_talents_shorten_a_reload(table, weapon, talents, actions):
    assert table(on("X", 11, 5, weapon=weapon, talents=talents))("X", "shoot").fight.named("X").loading == actions


def test_only_a_pistol_fires_in_a_melee(table):
    def engaged(weapon):
        return table(on("X", 8, 5, weapon=weapon), on("Foe", 9, 4))("Foe", "attack", "X", 90).wait(phase=8)

    assert engaged("bow").refusal("X", "shoot", "Foe", 10) == "missiles"
    assert engaged("pistol")("X", "shoot", "Foe", 10).said("test.shot-hits")


def test_gunpowder_jams_and_explodes(table):
    gunner = on("X", 8, 5, weapon="pistol")
    assert table(gunner)("X", "shoot", 96).refusal("X", "reload", phase=5) == "missiles"
    assert table(gunner)("X", "shoot", "fail").said("test.shot-misses")
    assert table(gunner)("X", "shoot", roll="00")("X", "take", damage=5)["X"].wounds == 12 - (5 + 4 - 3)


@pytest.mark.parametrize(
    ("mine", "theirs", "step", "faces"),
    [
        ({"weapon": {"like": "rapier", "untrained": True}, "ws": 33}, {}, {"do": "attack"}, 17),
        ({"off_hand": "dagger"}, {}, {"do": "attack", "with_off_hand": True}, 30),
        ({"off_hand": "main gauche"}, {}, {"do": "attack", "with_off_hand": True}, 50),
        ({"off_hand": "dagger", "talents": ["Ambidextrous"]}, {}, {"do": "attack", "with_off_hand": True}, 50),
        ({"conditions": ["prone"]}, {}, {"do": "attack"}, 40),
        ({}, {"conditions": ["prone"]}, {"do": "attack"}, 60),
        ({}, {"conditions": ["stunned"]}, {"do": "attack"}, 70),
        ({"weapon": "bow"}, {"off_hand": "shield"}, {"do": "shoot"}, 40),
        ({"weapon": "bow"}, {}, {"do": "shoot", "modifier": -20}, 30),
    ],
)
def test_modifiers_to_hit(table, mine, theirs, step, faces):
    assert table(on("X", 11, 5, **mine), on("Foe", 8, 4, **theirs)).chance("X", target="Foe", **step) == faces


def test_a_sharpshooter_aims_better(table):
    t = table(on("X", 11, 5, weapon="bow", talents=["Sharpshooter"]))("X", "aim").wait(phase=5)
    assert t.chance("X", "shoot") == 70


@pytest.mark.parametrize(("weapon", "change"), [("spear", -10), ("great weapon", 10)])
def test_fast_and_slow_move_every_defence(table, weapon, change):
    t = table(on("X", 8, 5, **DODGER), on("Foe", 9, 4, weapon=weapon))("Foe", "attack", "X", 10)
    assert (t.chance("X", "parry"), t.chance("X", "dodge")) == (50 + change, 30 + change)


def test_the_stunned_and_the_surprised_lose_actions_and_every_defence(table):
    t = table(on("X", 12, 5, off_hand="shield", conditions=["surprised"]), on("Foe", 9, 4))
    assert t.refusal("X", "attack") == t("Foe", "attack", "X", 10, phase=9).refusal("X", "parry") == "surprised"
    assert t("X", "attack", round=2)("X", "suffer", condition="Stunned").refusal("X", "other", phase=5) == "stunned"
    assert t("X", "recover", condition="stunned", phase=4)["X"].actions_left == 0


def test_standing_ends_prone(table):
    t = table(on("X", 11, 5, conditions=["prone"]))("X", "stand").wait(phase=5)
    assert (t.chance("X", "attack"), t.refusal("X", "stand")) == (50, "stand")


def test_ready_changes_weapons_and_quick_draw_does_it_once_for_nothing(table):
    t = table(on("X", 11, 5, talents=["Quick Draw"]))("X", "ready", weapon="bow")
    assert (t["X"].actions_left, t.fight.named("X").kit.missile.name) == (2, "Bow")
    assert t("X", "ready", weapon="spear", off_hand="shield")["X"].actions_left == 1


@pytest.mark.parametrize(
    ("mine", "theirs", "wins"),
    [(40, 60, True), (60, 40, False), (60, 70, False), (15, 35, True), (35, 15, False), (32, 38, True)],
)
def test_a_manoeuvre_is_an_opposed_test(table, mine, theirs, wins):
    t = table(on("X", 11, 5), on("Foe", 8, 4))("X", "manoeuvre", "Foe", mine, against=theirs)
    assert t.said("opposed-test.wins") == wins


def test_a_move_has_a_limit(table):
    t = table(on("X", 11, 5))
    assert (t.refusal("X", "move", move=9), t("X", "move", move=8)["X"].actions_left) == ("move", 1)


def test_channelling_adds_magic_to_the_next_casting_roll(table):
    def cast(first, roll, dice):
        t = table(on("X", 11, 5, mag=2, wp=40))("X", first, roll)
        return t("X", "cast", phase=5, dice=dice, casting_number=10)

    assert cast("channel", 40, [3, 5]).said("casting.succeeds")
    assert cast("channel", 41, [3, 5]).said("casting.fails")
    assert cast("other", None, [5, 5]).said("casting.curse")
    assert cast("other", None, [1, 1]).said("casting.all-ones")


def test_fortune_rerolls_a_failure_and_buys_an_action(table):
    t = table(on("X", 6, 5, a=2, fortune=2), on("Foe", 11, 4))
    assert t.refusal("X", "attack", "Foe", 10, reroll=20, pay="fortune") == "fortune-reroll"
    t("X", "attack", "Foe", 90, reroll=20, pay="fortune")
    assert (t.said("test.hits"), t["X"].fortune, t["X"].actions_left, t.fight.blow.roll) == (True, 0, 2, 20)


def test_a_stance_ends_with_an_action_that_was_given_up(table):
    t = table(on("X", 11, 10), on("Foe", 13, 5, a=2))("X", "defensive-stance", phase=11)(
        "X", "defensive-stance", phase=10
    )
    t("Foe", "attack", "X", 10, round=2)("X", "parry", 10).wait(phase=10)
    assert t.fight.named("X").conditions == ()


def test_a_swift_action_is_not_earned_after_its_turn_has_gone(table):
    t = table(on("Quick", 13, 6, ag=40, **SWIFT), on("Slow", 10, 5, **SWIFT))("Quick", "attack")
    t("Slow", "attack", phase=10)("Slow", "attack", phase=5)("Slow", "attack", "Quick", 10, phase=1)("Quick", "parry")
    assert t.to_come == []


def test_nobody_starts_a_charge_from_a_melee(table):
    t = table(on("X", 11, 5), on("Foe", 12, 4))("Foe", "attack", "X", 90)
    assert t.refusal("X", "charge", phase=11) == "charge"


def test_a_spell_needs_consecutive_actions(table):
    t = table(on("X", 11, 5))("X", "cast", actions=2)
    assert t.refusal("X", "cast", "pass", round=2, actions=2) == "cast"


def test_either_hand_may_hold_the_pistol_or_the_sword(table):
    t = table(on("X", 11, 5, a=2, off_hand="pistol"), on("Foe", 8, 4))
    assert (t.chance("X", "attack"), t.chance("X", "shoot")) == (50, 30)
    assert t.refusal("X", "attack", with_off_hand=True) == "off-hand-attack"
    t = table(on("X", 11, 5, weapon="pistol", off_hand="sword"), on("Foe", 8, 4))
    assert t("X", "attack", "Foe", 30)("Foe", "take", damage=5)["Foe"].wounds == 7


def test_doing_something_else_abandons_a_full_action(table):
    t = table(on("X", 11, 5))("X", "charge")("X", "other", phase=5)
    assert t.refusal("X", "charge", 10, round=2) == "charge"


def test_nobody_rolls_more_casting_dice_than_their_magic(table):
    assert table(on("X", 11, 5, mag=1)).refusal("X", "cast", dice=[5, 6], casting_number=3) == "casting"
