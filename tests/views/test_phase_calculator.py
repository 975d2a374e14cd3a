import re
from random import Random

import pytest

from harness.forms import ODD_TEXTS, Tool, some_rulings
from wfrp_phases.rulebook.errors import Unreadable

NO_DOUBLES = {"doubles-act-twice": False}


@pytest.fixture
def calculator(book):
    return lambda query="", rulings=None: Tool("phases", book, query, rulings)


def listed(tool):
    return [(int(phase), name) for phase, name in re.findall(r"(\d+) (.+?) Ag \d+", tool.text("phase-list"))]


@pytest.mark.parametrize(
    ("query", "phases"),
    [
        ("ag=47&dice=2,9", "13 and 6"),
        ("AG=047&Dice=9 2", "13 and 6"),
        ("ag=47%25&dice=0,1", "14 and 5"),
        ("ag=9&dice=1,1", "1 and 1"),
        ("ag=47&dice=2,9,", "13 and 6"),
        ("ag=47&dice=2", ""),
    ],
)
def test_each_die_plus_the_agility_bonus_is_a_phase(calculator, query, phases):
    assert calculator(query).text("phases") == phases


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("ag=47&dice=2,11", "A d10 cannot roll 11."),
        ("ag=47&dice=2,x", "A d10 cannot roll “x”."),
        ("ag=47&dice=2,9,4", "Phases need 2 dice, not 3."),
        ("ag=quick&dice=2,9", "Agility must be a whole number"),
    ],
)
def test_a_mistake_is_named_and_kept(calculator, query, cause):
    tool = calculator(query).use()
    assert cause in tool.text("own-form")
    assert tool.text("phases") == ""
    assert tool.query == dict(pair.split("=") for pair in query.split("&"))


def test_the_rules_numbers_are_followed(book):
    wider = book._replace(numbers=book.numbers._replace(phase_die=12, agility_divisor=5, actions_per_round=3))
    assert Tool("phases", wider, "ag=47&dice=12,1,3").text("phases") == "21, 12 and 10"


def test_rolling_never_overwrites_a_typed_die(calculator):
    tool, seen = calculator("ag=47&dice=2,"), set()
    for _ in range(30):
        typed, rolled = tool.use("roll").query["dice"].split(",")
        assert typed == "2"
        seen.add(int(rolled))
    assert len(seen) > 2
    assert seen <= set(range(1, 11))


def test_a_die_typed_over_a_rolled_one_is_kept(calculator):
    tool = calculator("ag=30&dice=4,6&rolled=4,6").use(dice="5,6")
    assert {tool.use("roll").query["dice"].split(",")[0] for _ in range(10)} == {"5"}


def test_a_fortune_die_shows_both_choices(calculator):
    tool = calculator("ag=47&dice=2,9&fortune=6")
    assert "Raise 13 to 19 19 and 6 Raise 6 to 12 13 and 12" in tool.text("boosts")
    assert tool.use("roll-fortune").query["fortune"] == "6"
    assert tool.use(**{"raise": "2"}).text("phases") == "13 and 12"
    assert listed(tool) == [(13, "You"), (12, "You")]


def test_the_tables_rulings_apply(calculator):
    assert "rolls them again" in calculator("ag=47&dice=3,3", NO_DOUBLES).text("own-form")
    assert "this round only" in calculator("ag=47&dice=2,9&fortune=6", {"fortune-boost-lasts": False}).text("boosts")
    tool = calculator("ag=47&dice=3,", NO_DOUBLES)
    assert "3,3" not in {tool.use("roll").query["dice"] for _ in range(60)}


def test_a_group_joins_the_list_with_dice_of_its_own(calculator):
    tool = calculator().use("add", name="Ruffian x4", ag_new="30").use("add", name="Ruffian x2", ag_new="30")
    expected = [
        (int(die) + 3, f"Ruffian {number}") for number in range(1, 7) for die in tool.query[f"dice{number}"].split(",")
    ]
    assert listed(tool) == sorted(expected, key=lambda rung: -rung[0])
    assert len({tool.query[f"dice{number}"] for number in range(1, 7)}) > 1
    assert listed(tool.reopened()) == listed(tool)
    assert "Ruffian 2" not in tool.use("remove:Ruffian 2").text("phase-list")


def test_within_a_phase_higher_agility_goes_first(calculator):
    tool = calculator("who1=B&ag1=41&dice1=5,1&who2=A&ag2=47&dice2=5,2&who3=C&ag3=22&dice3=8,1")
    assert listed(tool)[:3] == [(10, "C"), (9, "A"), (9, "B")]
    assert "roll-off" not in tool.view.presses
    assert listed(tool.use("roll-list")) == listed(tool.reopened())
    assert tool.query["dice1"] == "5,1"


def test_ties_can_be_rolled_off(calculator):
    tool = calculator("who1=A&ag1=30&dice1=5,1&who2=B&ag2=30&dice2=5,2")
    assert {listed(tool.use("roll-off"))[0] for _ in range(40)} == {(8, "A"), (8, "B")}


@pytest.mark.parametrize(
    ("name", "ag", "cause"), [("", "30", "Give a name"), ("Orc", "", "Give an Agility"), ("Orc x301", "30", "300")]
)
def test_a_group_that_cannot_be_added_is_left_in_the_form(calculator, name, ag, cause):
    tool = calculator().use("add", name=name, ag_new=ag)
    assert cause in tool.text("add-form")
    assert (tool.view.fields()["name"], tool.query) == (name, {})


def test_an_address_past_the_limit_is_refused(calculator):
    with pytest.raises(Unreadable, match="at most 300"):
        calculator({f"who{number}": "Orc" for number in range(301)})


@pytest.mark.parametrize("seed", range(10))
def test_careless_use_never_breaks_it(book, calculator, seed):
    rng = Random(seed)
    keys = ("ag", "dice", "rolled", "fortune", "raise", "who1", "who2", "who02", "ag1", "dice1", "ag2", "who²")
    tool = calculator({key: rng.choice(ODD_TEXTS) for key in rng.sample(keys, 6)}, some_rulings(book, rng))
    tool.use("add", name=rng.choice(ODD_TEXTS), ag_new="30")
    for _ in range(40):
        tool.fiddle(rng).check_sound()
        again = tool.reopened()
        assert (again.text("phases"), again.text("phase-list")) == (tool.text("phases"), tool.text("phase-list"))
