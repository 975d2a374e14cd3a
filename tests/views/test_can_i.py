from random import Random

import pytest

from harness.forms import Tool, some_rulings
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.site import PROJECT
from wfrp_phases.views.can_i.arguments import read_topics, settled
from wfrp_phases.views.can_i.question import BLOWS

# By a part of each question: the answer, the rule of its price or refusal, and the switches that reverse it.
EXPECTED = {
    "its phase has passed": (True, "parry-lock"),
    "I still have an action": (False, "parry-lock"),
    "the very phase": (False, "parry-lock"),
    "Can I still parry?": (True, "parry-borrows-next-round", "parry-borrows-next-round"),
    "already borrowed": (False, "parry-lock"),
    "still parry with my shield": (True, "off-hand-parry", "off-hand-ignores-lock"),
    "off-hand dagger": (False, "off-hand-once-a-round"),
    "that I am holding": (True, "actions-can-be-held"),
    "buy me a parry": (True, "fortune-defence"),
    "bare hands": (False, "when-to-defend"),
    "parry an arrow": (False, "missiles"),
    "surprised": (False, "surprised"),
    "riposte anyway": (False, "no-riposte-on-a-miss"),
    "my one attack": (True, "parry-lock", "riposte-counts-as-attack"),
    "main gauche": (False, "off-hand-can-riposte", "off-hand-can-riposte"),
    "ordinary sword": (False, "riposte"),
    "riposte while I am locked": (False, "parry-lock"),
    "parry a riposte": (True, "parry-lock", "riposte-can-be-answered"),
    "riposte a riposte": (True, "parry-lock", "riposte-can-be-answered", "riposte-counts-as-attack"),
    "without the Dodge Blow": (False, "who-may-dodge"),
    "locked after a parry": (True, "dodge-reaction", "dodge-shares-lock"),
    "Can I still dodge?": (False, "dodge-reaction", "dodge-borrows-next-round"),
    "dodge twice": (True, "dodge-reaction", "dodge-shares-lock"),
    "My parry failed": (False, "when-to-defend"),
    "dodge an arrow": (False, "missiles"),
    "stay where I am": (False, "dodge-must-move", "use-dodge-and-move", "dodge-must-move"),
    "cornered": (False, "cornered", "use-dodge-and-move", "dodge-must-move"),
    "parting blow": (True, "two-actions"),
    "all-out attack": (False, "all-out"),
    "before my first phase": (True, "dodge-reaction", "use-dodge-and-move"),
    "dodge and counter with it": (False, "counter-costs-action", "counter-costs-action"),
    "flat-footed. Can I dodge": (False, "flat-footed"),
    "flat-footed. Can I parry": (True, "parry-lock", "flat-footed-can-parry"),
    "and have A 2": (True, "dodge-reaction"),
    "only A 1": (False, "feint-dodge"),
    "feint and then attack": (False, "attack-limit"),
    "my attack missed": (False, "attack-limit"),
    "I did nothing": (True, "actions-can-be-held", "actions-can-be-held"),
    "when my phase comes": (True, "two-actions"),
    "charge": (False, "full-action-ends-on-second"),
    "shoot my bow": (False, "missiles"),
    "buy a second attack": (False, "attack-limit"),
    "raise a phase": (True, "fortune-boost", "fortune-boost-lasts"),
    "parried once. Do I": (True, "swift-comes-last"),
    "dodged once. Do I": (True, "swift-comes-last", "dodge-counts-as-melee"),
    "moved up": (False, "swift-fighter"),
    "second shot": (False, "attack-limit", "swift-attack-ignores-limit"),
    "move with my Swift": (False, "swift-caster"),
}


@pytest.fixture(scope="module")
def arguments(book):
    return [argument for topic in read_topics(book, PROJECT / "rules/arguments") for argument in topic.arguments]


@pytest.fixture
def checker(book):
    return lambda query="", rulings=None: Tool("can-i", book, query, rulings)


def test_every_argument_has_its_expected_answer(arguments):
    assert len(arguments) == len(EXPECTED) >= 25


@pytest.mark.parametrize("words", EXPECTED)
def test_an_argument_is_settled_as_the_rules_say(book, arguments, checker, words):
    (argument,) = (each for each in arguments if words in each.question)
    allowed, rule, *switches = EXPECTED[words]
    answer = settled(book, argument, {})
    assert (answer.verdict.allowed, answer.verdict.notes[-1].rule) == (allowed, rule)
    assert [each.switch for each in answer.reversals] == switches
    address = {**argument.moment, "ask": argument.ask}
    assert checker(address).text("verdict").startswith("Yes" if allowed else "No")
    for each in answer.reversals:
        assert checker(address, {each.switch: each.answer}).text("verdict").startswith("No" if allowed else "Yes")


def test_every_option_has_its_price_and_chance(checker):
    tool = checker("now=9&phase1=6&phase2=4&roll=23&ws=50&weapon=rapier&riposte=yes&dodge-blow=yes&off-hand=dagger")
    for row in (
        "Yes Parry Costs phase 6, and locks through 6. Roll 01–50 (50%).",
        "Yes Parry with the off hand Uses the off-hand parry.",
        "Yes Riposte Costs phase 6, and locks through 6. Roll 24–50 (27%).",
        "A roll equal to your WS: Roll 24–49 (26%).",
        "Yes Dodge and counter Costs phase 6; then costs phase 4. Roll 01–40 (40%), then roll 01–60 (60%).",
        "No Riposte with the off hand",
        "Hero has no action in phase 9",
    ):
        assert row in tool.text("options")


def test_a_parry_borrowed_last_round_still_locks(checker):
    assert "locked until phase 12" in checker("use1=borrowed&now=12").text("verdict")
    assert checker("use1=borrowed&now=11").text("verdict").startswith("Yes. Costs phase 6")


def test_the_phases_may_be_given_in_either_order(checker):
    assert "Costs phase 4" in checker("phase1=4&phase2=6&use2=parry&now=5").text("verdict")


@pytest.mark.parametrize("blow", BLOWS)
def test_each_kind_of_blow_is_one_tap_from_the_start(checker, blow):
    assert checker(f"blow={blow}").text("verdict").startswith(("Yes", "No"))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("use2=attack&now=9", "phase 6 is still to come"),
        ("use1=attack&use2=attack&now=3", "no attack left"),
        ("use1=parry&use2=parry&now=14", "locked"),
        ("use2=parry&now=7", "uses a held action"),
        ("owes=yes", "no need to borrow"),
        ("use1=dodge", "does not have Dodge Blow"),
        ("roll=101", "cannot roll 101"),
    ],
)
def test_a_moment_that_cannot_arise_says_why(checker, query, cause):
    verdict = checker(query).text("verdict")
    assert verdict.startswith("That cannot come about.")
    assert cause in verdict


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("ask: pary\n    moment: {}", "line 4: Unknown move “pary”. The nearest is “parry”"),
        ("ask: parry\n    moment: {nwo: 3}", "line 5: Unknown field “nwo”. The nearest is “now”"),
        ("ask: parry\n    moment: {weapon: rapeir}", "line 5: .* The nearest is “rapier”"),
        ("ask: parry\n    moment: {now: soon}", "line 5: Phase now must be a whole number"),
        ("ask: parry\n    moment: {}\n    see: parry-lok", "line 6: Unknown rule"),
    ],
)
def test_a_bad_argument_is_named_with_its_line(book, tmp_path, entry, cause):
    (tmp_path / "ours.yaml").write_text(f"title: Ours\narguments:\n  - question: Can I?\n    {entry}\n")
    with pytest.raises(Unreadable, match=f"ours.yaml, {cause}"):
        read_topics(book, tmp_path)


@pytest.mark.parametrize("seed", range(10))
def test_careless_use_never_breaks_it(book, arguments, checker, seed):
    rng = Random(seed)
    rulings = some_rulings(book, rng)
    for argument in rng.sample(arguments, 4):
        tool = checker(argument.moment, rulings)
        for _ in range(5):
            tool.fiddle(rng).check_sound()
            assert tool.text("verdict")
            assert tool.reopened().reply == tool.reply


def test_a_fast_weapon_is_harder_to_parry(checker):
    assert "Roll 01–40 (40%)" in checker("ws=50&foe-weapon=fast").text("verdict")
