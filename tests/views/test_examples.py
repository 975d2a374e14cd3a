from random import Random

import pytest

from harness.forms import Tool, some_rulings
from wfrp_phases.formats.examples import check_examples
from wfrp_phases.formats.fight_file import fight_data, read_fight
from wfrp_phases.formats.links import unpacked
from wfrp_phases.formats.replay import outcome, replay
from wfrp_phases.publish.example_pages import example_pages
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.site import PROJECT
from wfrp_phases.views.example import telling_switches

FOLDER = PROJECT / "rules/examples"
NAMES = sorted(path.stem for path in FOLDER.glob("*.yaml"))


@pytest.fixture(scope="module")
def files(book):
    return check_examples(book, FOLDER)


@pytest.fixture(scope="module")
def example(book, files):
    def example(name, query="", rulings=None):
        file = files.get(name) or read_fight(name, "fight", book)
        return Tool(
            "example", book, query, rulings, {"fight": fight_data(file), "switches": telling_switches(book, file)}
        )

    return example


def in_the_tracker(tool):
    """The last moment of the fight that the page's link opens."""
    book = tool.ask.book
    last = outcome(book, read_fight(unpacked(tool.view.links["to-tracker"].partition("#fight=")[2]), "link", book))
    assert last.refusal is None
    return last.fight


def in_order(text, *parts):
    at = 0
    for part in parts:
        assert part in text[at:], f"{part!r} is not in {text[at:]!r}"
        at = text.index(part, at) + len(part)


@pytest.mark.parametrize("name", NAMES)
def test_untouched_it_tells_what_the_engine_replays(book, files, example, name):
    tool, moments = example(name).use(), list(replay(book, files[name]))
    assert tool.query == {}
    assert "differs" not in tool.text("story") + tool.text("difference")
    for moment in moments:
        told = [note.text(book) for note in (*moment.events, moment.refusal) if note]
        in_order(tool.text(f"step-{moment.number}"), moment.step.say if moment.step else "", *told)
    assert [each.wounds for each in in_the_tracker(tool).fighters] == [
        each.wounds for each in moments[-1].fight.fighters
    ]


@pytest.mark.parametrize("name", NAMES)
def test_each_is_narrated_checked_and_linked_from_a_rule(book, files, name):
    assert any(step.say for step in files[name].steps)
    assert any(step.expect for step in files[name].steps)
    assert any(name in rule.beside.get("example_link", ()) for rule in book.rules.values())


@pytest.mark.parametrize("name", NAMES)
def test_a_change_that_changes_nothing_keeps_the_story(files, example, name):
    query = {f"{files[name].combatants[0].name.lower()}-ag": str(files[name].combatants[0].ag + 1)}
    tool = example(name, query)
    assert (tool.query, "turns out the same" in tool.text("difference")) == (query, True)


def test_without_the_dagger_bruno_is_locked_a_blow_sooner(example):
    tool = example("bruno").use("set:bruno-off-hand=none")
    assert tool.query == {"bruno-off-hand": "none"}
    assert "differs from step 2" in tool.text("difference")
    assert "gives up the action of phase 6" in tool.text("step-2")
    assert "Not allowed. Bruno is locked" in tool.text("step-4")
    assert "Wounds lost" in tool.text("step-5")
    assert "This is what the dagger is for" not in tool.text("story")
    assert tool.use(**{"s3-1-damage": "3"}).text("difference").endswith("Bruno ends on 5 Wounds, not 8.")
    assert in_the_tracker(tool).named("Bruno").wounds == 12 - 3 - 4
    assert tool.use("reset").reply == example("bruno").reply


def test_a_blow_that_now_misses_needs_no_parry(example):
    tool = example("bruno", "s3-roll=88")
    in_order(tool.text("story"), "Ruffian 2 strikes at Bruno and misses", "Ruffian 3", "Bruno parries (40", "Ruffian 4")
    assert in_the_tracker(tool).named("Bruno").wounds == 12


def test_an_action_that_is_no_longer_given_up_gets_used(example):
    tool = example("bruno", "s3-roll=88&s5-roll=88&s8-roll=45&s8-1-damage=6")
    in_order(tool.text("story"), "phase 6", "Bruno strikes at Ruffian 1 and hits")
    assert in_the_tracker(tool).named("Ruffian 1").wounds == 10 - 6


def test_a_phase_die_moves_its_attack_on_the_ladder(example):
    story = example("bruno", "ruffian-4-die1=9").text("story")
    in_order(story, "phase 12", "Ruffian 4 strikes", "phase 9", "Ruffian 1 strikes")


def test_the_other_fortune_choice_moves_the_other_attack(example):
    story = example("agility-47", "s2-raise=1").text("story")
    in_order(story, "13 becomes 19", "phase 19", "Greta strikes", "Round 1, phase 6", "Greta strikes")


def test_a_refused_riposte_says_why_and_becomes_a_parry(example):
    story = example("riposte-works").use("set:inez-riposte=no").text("story")
    in_order(story, "does not have the Riposte talent", "Inez parries (40")


def test_a_heavier_weapon_rolls_its_own_dice_and_fury(example):
    tool = example("bruno", "ruffian-3-weapon=great-weapon&s7-damage1=2&s7-damage2=0&s7-fury=31")
    in_order(tool.text("step-7"), "Fury is not confirmed", "Wounds lost: 10")


def test_a_declared_counter_is_played_out(example):
    story = example("card-bluff", "s2-do=counter&s3-roll=5&s1-1-roll=1").text("story")
    in_order(story, "Kurt was feinting", "Liesl slips round", "Liesl strikes at Kurt", "Kurt is struck")


def test_a_mistyped_die_is_named_and_the_story_stands(example):
    tool = example("bruno", "s1-roll=101")
    in_order(tool.text("step-1"), "(20 against", "A d100 cannot roll 101.")


def test_the_readers_own_switch_is_named_where_the_fight_differs(example):
    tool = example("borrowed-parry", rulings={"parry-borrows-next-round": False})
    in_order(tool.text("difference"), "differs from step 4", "Your table rules otherwise on Borrowing")
    assert tool.query == {}
    assert "Not allowed" in tool.text("step-4")
    assert "differs" not in tool.use(**{"parry-borrows-next-round": "yes"}).text("difference")


def test_a_charge_lands_on_its_first_action_where_the_table_says_so(example):
    story = example("matador", rulings={"full-action-ends-on-second": False}).text("story")
    in_order(story, "phase 10", "hits (29", "Pip dodges", "Orc is struck", "Round 1, phase 9")


def test_a_riposte_gets_the_second_roll_that_the_table_asks_for(example):
    assert "return stroke misses" in example("riposte-works", "s2-hit=51", {"riposte-hits-outright": False}).text(
        "story"
    )


BARE = """
title: "<b>{{ x }}</b>"
combatants: [{name: "No", ag: 30, dice: [4, 4]}, {name: "<b>{{ x }}</b>", ag: 20, dice: [9, 1]}]
steps:
  - {who: "<b>{{ x }}</b>", do: attack}
  - {who: "No", do: parry}
  - {phase: 7, who: "No", do: attack, target: "<b>{{ x }}</b>", roll: pass}
  - {do: arrive, combatant: {name: Late, ag: 10, dice: [1, 2]}}
  - {phase: 3, who: Late, do: move}
"""


def test_a_new_file_gets_a_page_and_a_broken_one_is_named(book, example, tmp_path):
    folder = tmp_path / "rules/examples"
    folder.mkdir(parents=True)
    (folder / "ours.yaml").write_text(BARE)
    (path, page), *others = example_pages(book, tmp_path).items()
    assert (path, others, page.count("{{")) == ("examples/ours.md", [], 1)
    assert "differs" not in example(BARE).text("story")
    assert "No rolled doubles" in example(BARE, rulings={"doubles-act-twice": False}).text("step-0")
    (folder / "ours.yaml").write_text(
        (FOLDER / "bruno.yaml").read_text("utf-8").replace("off_hand: dagger, ", ""), "utf-8"
    )
    with pytest.raises(Unreadable, match=r"ours.yaml, line \d+: .*Bruno.* at step 2"):
        example_pages(book, tmp_path)


@pytest.mark.parametrize("name", [*NAMES, pytest.param(BARE, id="bare")])
def test_careless_use_never_breaks_it(book, example, name):
    rng = Random(name)
    tool = example(name, rulings=some_rulings(book, rng))
    for _ in range(30):
        tool.fiddle(rng).check_sound()
        assert tool.reopened().reply == tool.reply
        in_the_tracker(tool)
