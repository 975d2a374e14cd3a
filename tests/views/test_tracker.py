import json
from random import Random

import pytest
import yaml

from harness.table import DODGER, FENCER, on
from harness.tracker_page import TrackerPage
from wfrp_phases.formats.fight_file import read_fight
from wfrp_phases.formats.replay import differences, outcome
from wfrp_phases.site import PROJECT

FIXTURES = PROJECT / "tests/fixtures/format-1"


@pytest.fixture
def fight(book):
    def fight(*combatants, **rulings):
        file = {"combatants": combatants, "rulings": rulings}
        return TrackerPage(book).open_file(json.dumps(file)).tap("Start the fight")

    return fight


@pytest.fixture
def struck(fight):
    """X, on 6 and 4, is hit by Foe with a 21."""
    return lambda foe=None, **mine: fight(on("X", 6, 4, **mine), on("Foe", 9, 5, **foe or {})).tap("X", die=21)


def test_rolling_never_overwrites_typed_dice(book):
    t = TrackerPage(book).tap("Add as player", name="Inez", ag=47).tap("Add as NPC", name="Rat x2", ag=25)
    t.tap("Roll for the NPCs", **{"dice-Rat 1": "105"})
    assert (t.page.fields["dice-Inez"], t.page.fields["dice-Rat 1"], len(t.page.fields["dice-Rat 2"].split())) == (
        "",
        "10 5",
        2,
    )
    t.tap("Roll the rest and start", **{"dice-Inez": "2, 9"})
    assert (t.state["Inez"]["phases"], t.state["Rat 1"]["phases"]) == ([13, 6], [12, 7])


def test_bad_set_up_input_names_the_cause_and_keeps_the_fields(book):
    t = TrackerPage(book).tap("Add as player", name="Inez", ag="quick").shows("Agility must be a whole number")
    assert t.news["used"] == []
    t.tap("Add as player", name="Inez").shows("Give the Agility").tap("Add as player", name="Inez", ag="047")
    t.tap("Roll the rest", **{"dice-Inez": "7"}).shows("Inez: Phases need 2 dice")


def test_set_up_is_undone_and_redone_with_labels(book):
    t = TrackerPage(book).tap("Add as NPC", name="goblin x3").tap("Remove goblin 2").reopen()
    t.tap("Undo: Remove goblin 2").shows("goblin 2").tap("Undo: Add 3 combatants").shows("Nobody yet")
    t.tap("Redo").tap("Roll the rest").tap("Undo: Start the fight").shows("The line-up", "goblin 3")


def test_equal_agility_is_rolled_off_at_the_start(fight):
    firsts = {fight(on("A", 9, 5), on("B", 9, 5)).page.text.count("A is up") for _ in range(40)}
    assert firsts == {0, 1}


def test_a_party_is_saved_without_its_dice_and_a_deletion_is_undone(book):
    t = TrackerPage(book).tap("Add as player", name="Inez", ag=47).send("dice", {"dice-Inez": "92"})
    t.tap("Save the players", party="Friends").tap("Delete Friends").tap("Undo: bring back")
    t.send(data={"stored": None}).tap("+ Friends").tap("+ Friends").shows("Inez 2")
    assert t.page.fields["dice-Inez"] == ""


def test_parties_that_cannot_be_read_are_never_overwritten(book):
    t = TrackerPage(book).tap("Add as player", name="Inez", ag=47)
    t.parties = newer = '{"format": 2, "bands": []}'
    assert t.tap("Save the players", party="Friends").shows("newer format").parties == newer


def test_pasted_stat_blocks_are_shown_before_they_are_added(book):
    block = "Thug\nWS BS S T Ag Int WP Fel\n36 28 41 34 32 27 29 24\n"
    block += "A W SB TB M Mag IP FP\n1 11 4 3 4 0 0 0\nTalents: Juggling"
    t = TrackerPage(book).sheet("paste").tap("Read them", blocks=block).shows("WS 36", "Juggling")
    assert t.stored is None
    t.tap("Add as NPCs", pasted__0="Thug x2").shows("Thug 2", "Ag 32 · WS 36 · W 11 · NPC")


def test_the_profile_form_changes_only_what_was_edited(book):
    own = {"name": "Horns", "range": [4, 8], "qualities": []}
    inez = {"name": "Inez", "ag": 47, "weapon": own, "skills": ["Perception"], "talents": ["Night Vision"]}
    t = TrackerPage(book).open_file(json.dumps({"combatants": [inez]})).sheet("profile:0")
    t.tap("Save", p__ws="52%", p__talents="riposte", p__dodge="10", p__weapon__damage="−1", p__armour__head=2)
    assert yaml.safe_load(t.send("export").news["download"]["text"])["combatants"] == [
        inez
        | {"ws": 52, "armour": {"head": 2}, "weapon": own | {"like": "Hand weapon", "damage": -1}}
        | {"skills": ["Perception", "Dodge Blow +10"], "talents": ["Night Vision", "Riposte"]}
    ]


def test_bookkeeping_is_one_tap_an_action_and_two_a_parry(fight):
    t = fight({"name": "A", "ag": 30, "a": 2, "dice": [9, 8]}, {"name": "B", "ag": 30, "dice": [3, 2]})
    assert "die" not in t.page.names
    t.tap("Attack").shows("A is up").tap("B").tap("Parry").shows("B is up", "sacrificed: parry")
    assert (t.state["A"]["actions_left"], t.state["B"]["actions_left"]) == (0, 1)


@pytest.mark.parametrize(("typed", "roll"), [("01", 1), ("00", 100), ("09", 9), ("Pass", "pass"), ("fail", "fail")])
def test_a_d100_as_it_is_typed(fight, typed, roll):
    t = fight(on("X", 9, 4), on("Foe", 6, 5)).tap("Foe", die=typed)
    assert t.last_step["roll"] == roll
    assert ("misses" in t.page.text) == (roll in (100, "fail"))


def test_an_impossible_die_is_refused_and_an_empty_one_is_rolled(fight):
    t = fight(on("X", 9, 4), on("Foe", 6, 5)).tap("Foe", die=101).shows("A d100 cannot roll 101", "X is up")
    assert 1 <= t.tap("Foe").last_step["roll"] <= 100


def test_a_tap_meant_for_an_earlier_prompt_does_nothing(fight):
    t = fight(on("X", 9, 4), on("Foe", 6, 5))
    press = next(press for press, _, text in t.page.buttons if text == "Hold")
    t.send(press).send(press).shows("Foe is up")
    fields = t.about("X").page.fields
    assert t.send("nudge:-1", fields).send("nudge:-1", fields).state["X"]["wounds"] == 11


def test_damage_asks_for_each_die_that_fury_and_impact_need(struck):
    t = struck({"weapon": "great weapon"}, w=30).tap("No defence").tap("Take it", die=3).tap("Take it", die=0)
    t.shows("roll to confirm").tap("Confirm", die=50).tap("Add the die", die=4)
    assert t.state["X"]["wounds"] == 30 - 14


def test_wounds_may_be_typed_or_left_out(struck):
    assert struck().tap("No defence").tap("Type Wounds").tap("Lose Wounds", die=11).state["X"]["wounds"] == 1
    assert struck(t=None).tap("No defence").tap("Lose Wounds", die=2).state["X"]["wounds"] == 10
    assert struck(w=None).tap("Parry", die=99).tap("Goes down").state["X"]["out"]


def test_undoing_a_critical_restores_everything_and_keeps_the_dice(struck):
    t = struck(w=3)
    before = t.state
    assert t.tap("No defence", die=7).state["X"]["out"]
    assert t.tap("Undo: X is hit").state == before
    assert t.tap("Parry", die=99).tap("Undo").page.fields["die"] == "99"
    t.tap("Parry").tap("Undo").tap("Parry", die=99).tap("Same dice").tap("X fights on")
    assert (t.state["X"]["wounds"], t.state["X"]["out"]) == (0, False)
    assert t.reopen().tap("Undo: X fights on").state["X"]["out"]


def test_fortune_rerolls_a_failure_after_it_is_seen(struck):
    t = struck(fortune=1).tap("Parry", die=90).tap("X: re-roll").tap("Re-roll", reroll=10).shows("X parries (10")
    assert (t.state["X"]["fortune"], t.tap("Undo: X re-rolls").state["X"]["fortune"]) == (0, 1)


def test_a_fortune_point_pays_for_a_defence_only_when_asked(struck):
    t = struck(fortune=1).tap("Use fortune").shows("Costs a fortune point").tap("Parry", die=10)
    assert (t.state["X"]["fortune"], t.state["X"]["actions_left"]) == (0, 2)


def test_the_gm_allows_what_the_rules_refuse(struck):
    t = struck().shows("X does not have Dodge Blow").tap("Allow anyway: Dodge", die=10).shows("The GM allows it anyway")
    t.about("X").tap("Act out of turn").shows("X has no action in phase 5").tap("Allow anyway").tap("Foe", die=99)
    assert t.last_step["anyway"]


def test_a_held_action_may_be_taken_while_a_lock_still_holds(fight):
    t = (
        fight(on("Holder", 12, 4), on("Foe", 9, 5), on("X", 6, 4, ag=20))
        .tap("Hold")
        .tap("X", die=10)
        .tap("Parry", die=10)
    )
    t.tap("Holder is holding").tap("Act in phase 6").tap("X", die=10).shows("X is locked until phase 6")


def test_leaving_a_melee_prompts_the_parting_blow_and_its_free_dodge(struck):
    t = struck(**DODGER).tap("No defence", die=1).tap("Move").shows("Foe may strike as X leaves").tap("Foe", die=10)
    assert t.shows("Costs nothing").tap("Dodge", die=10).state["X"]["actions_left"] == 1


def test_the_full_list_of_actions(fight):
    t = fight(on("X", 9, 8, mag=1, a=2), on("Foe", 5, 4, w=40)).tap("More").tap("Charge").shows("charge 1 of 2")
    t.tap("Foe", die=60).shows("Foe is hit by X").tap("No defence", die=1)
    t.tap("More").tap("Ready", ready__weapon="bow").shows("Foe readies: Bow").tap("More").tap("Skip").tap(
        "Start round 2"
    )
    t.tap("More").tap("Cast", cast__dice="7", cast__casting_number=7).shows("X casts the spell")
    t.tap("More").tap("Manoeuvre").tap("Foe", die="10 90").shows("shifts them 2 yards")


def test_edits_conditions_removal_and_tie_order(fight):
    t = fight(on("A", 9, 4), on("B", 8, 4), on("C", 7, 4)).tap("Hold")
    t.about("A").tap("Remove from the fight").shows("B is up", "Next: C")
    t.about("B").tap("Save changes", e__wounds=5, p__ws=60, e__marks="ready,spent").shows("W 5/12", "Attack 60%")
    assert t.last_step["set"] == {"wounds": 5, "ws": 60, "marks": ["ready", "spent"]}
    t.about("B").tap("Stunned", rounds=1).shows("C is up").sheet("ties")
    second = next(name for _, name, _ in t.page.buttons if name and name.startswith("Earlier"))[-1]
    t.tap("Earlier").shows(f"1. {second}")


def test_someone_new_arrives_in_mid_round(fight):
    t = fight(on("A", 7, 4)).tap("Hold").tap("Undo").tap("Move").sheet("arrivals").tap("Add as NPC", name="Late", ag=20)
    t.tap("Arrive, and the rest keep", **{"dice-Late": "8 1"}).tap("Move").shows("Late is up", "phase 3")


def test_a_fight_keeps_the_rulings_that_it_started_with(book):
    t = TrackerPage(book, {"actions-can-be-held": False}).tap("Add as player", name="A", ag=30).tap("Roll the rest")
    t.rulings = {}
    t.reopen().tap("Skip").send("ruling:actions-can-be-held:yes").tap("Close").tap("Hold").reopen()
    assert t.state["A"]["actions_left"] == 1
    assert yaml.safe_load(t.send("export").news["download"]["text"])["rulings"].keys() == book.switches.answers().keys()


def test_nothing_on_either_screen_tells_a_feint_from_a_real_attack(fight):
    def screens(card):
        t = fight(on("X", 6, 4, ag=35, **DODGER, **FENCER), on("Foe", 9, 5, a=2, npc=True)).tap("More").tap(card)
        seen = [t.html, t.tap("X", die=20).html, t.news["players"], t.sheet("log").html, t.about("Foe").html]
        return seen, t.send("odds").news.get("go")

    assert screens("Real attack") == screens("Feint, hidden") == (screens("Real attack")[0], None)


def test_players_see_no_npc_number_and_nobody_who_has_yet_to_arrive(fight):
    ogre = on("Ogre", 17, 16, ag=71, a=2, ws=63, w=83, fortune=77, npc=True, talents=["Swift Fighter"])
    t = fight(on("X", 6, 4), ogre, on("Lurker", 9, 8, ag=20, npc=True, arrived=False))
    t.tap("X", die=20).tap("Parry", die=10).about("Lurker").tap("Save changes", e__wounds=1).tap("X", die=21)
    seen = t.news["players"]
    assert [secret for secret in ("17", "16", "71", "63", "83", "77", "Lurker", "Swift") if secret in seen] == []
    assert "Ogre strikes at X and hits." in seen
    assert "W 12/12" in seen


def test_names_stay_text(book):
    t = TrackerPage(book).tap("Add as player", name='<b>{{ x }}</b>":{y}', ag=30).tap("Save the players", party='<i>"')
    pages = [t.html, t.tap("Roll the rest").tap("Hold").html, t.news["players"]]
    pages += [t.sheet(name).html for name in ("combatant:0", "arrivals", "log", "actions")]
    assert all("&lt;b&gt;{{ x }}" in html and "<b>{{" not in html and '<i>"' not in html for html in pages)


def test_a_fight_that_edited_rules_refuse_is_kept_whole(book, struck):
    stored = struck(off_hand="dagger").tap("Parry", die=10).tap("Foe", die=10).tap("Parry", die=10).stored
    stored["moves"][2:4] = [stored["moves"][2], {"steps": [{"do": "parry", "who": "X", "pay": "off-hand"}]}]
    stricter = book._replace(numbers=book.numbers._replace(off_hand_parries=0))
    t = TrackerPage(stricter, stored=stored).shows("Step 2 is refused", "off-hand parry").send("undo")
    assert t.stored is stored
    assert len(yaml.safe_load(t.tap("Export it").news["download"]["text"])["steps"]) == 4
    assert t.tap("Carry on in a copy").shows("X is hit by Foe").news["fresh"]


def test_a_fight_that_edited_rules_would_rewrite_or_cannot_read_is_not_rewritten(book, struck):
    stored = struck({"weapon": "spear"}).tap("No defence", die=5).stored
    keener = book._replace(weapons=book.weapons | {"spear": book.weapons["spear"]._replace(damage=2)})
    TrackerPage(keener, stored=stored).shows("X, wounds: 5 in place of 7")
    gone = book._replace(weapons={name: each for name, each in book.weapons.items() if name != "spear"})
    assert "spear" in TrackerPage(gone, stored=stored).shows("Unknown weapon").tap("Export it").news["download"]["text"]


@pytest.mark.parametrize(
    "stored", [{"head": {"format": 2, "novel": 1}, "moves": [1]}, {"head": {"done": 3}, "moves": []}, {"head": 7}]
)
def test_a_newer_or_damaged_record_is_exported_as_it_is(book, stored):
    t = TrackerPage(book, stored=stored).shows("Nothing is lost").send("add:npc", {"name": "A", "ag": "1"})
    assert (t.stored, json.loads(t.tap("Export it").news["download"]["text"])) == (stored, stored)


def test_a_bad_file_or_link_leaves_the_open_fight_alone(struck):
    t = struck().open_file("combatants:\n  - {name: A}").shows("fight.yaml, line 2: “ag” is missing", "X is hit by Foe")
    t.send(data={"link": "eJw"}).shows("This link is damaged", "X is hit by Foe")


@pytest.mark.parametrize("example", sorted((PROJECT / "rules/examples").glob("*.yaml")), ids=lambda path: path.stem)
def test_every_example_opens_and_can_be_wound_back(book, example):
    t = TrackerPage(book).open_file(example.read_text("utf-8")).shows("Undo")
    for _ in t.stored["moves"][1:]:
        t.tap("Undo")
    t.shows("Round 1", "Undo: Open the fight")


def test_format_1_still_opens(book):
    """These four were written by the first release. They must never be edited."""
    paper = read_fight((FIXTURES / "fight.yaml").read_bytes(), "fight.yaml", book)
    for data in (
        {"stored": json.loads((FIXTURES / "stored.json").read_bytes())},
        {"link": (FIXTURES / "link.txt").read_text().strip()},
    ):
        t = TrackerPage(book, **data).shows("Round 3 is over", "Undo: Boss is hit")
        exported = read_fight(t.send("export").news["download"]["text"], "export", book)
        assert differences(outcome(book, exported).fight, paper.state) == []
    t = TrackerPage(book)
    t.parties = (FIXTURES / "parties.json").read_text("utf-8")
    t.send().tap("+ The party").shows("Inez Ag 47 · WS 52 · W 13", "Pip Ag 52", "Arla Ag 41")


@pytest.mark.parametrize("seed", range(4))
def test_random_taps_and_typing_never_crash_or_lose_the_fight(book, seed):
    rng, t = Random(seed), TrackerPage(book).open_file((FIXTURES / "fight.yaml").read_text("utf-8").split("steps:")[0])
    t.tap("Start the fight") if seed else t.tap("Undo")
    typing = [
        "",
        "1",
        "7",
        "10",
        "0",
        "35",
        "92",
        "3 4",
        "pass",
        "fail",
        "-1",
        "999999999999",
        "x",
        "²",
        "Orc x2",
        "\ud800",
    ]
    for _ in range(200):
        presses = [press for press, _, _ in t.page.buttons]
        choices = [press for press in presses if press.startswith(("choose", "allow", "arm"))]
        fields = {
            name: rng.choice(typing) for name in sorted(t.page.names) if rng.random() < (0.5 if name == "die" else 0.05)
        }
        t.send(rng.choice(choices if choices and rng.random() < 0.6 else presses), t.page.fields | fields)
        assert len(t.page.ids) == len(set(t.page.ids))
    before = t.send("close").send("back").news["players"]
    assert t.reopen().news["players"] == before
    assert "cannot go on" not in t.page.text


def test_a_converted_a_3_is_announced_at_the_start(fight):
    fight(on("Troll", 9, 4, a=3)).shows("Troll has A 3, which these rules convert to A 2 and Swift Fighter")


def test_casting_dice_left_empty_are_rolled(fight):
    t = fight(on("X", 9, 8, mag=3)).tap("More").tap("Cast", cast__casting_number=7)
    assert len(t.last_step["dice"]) == 3


def test_a_mangled_store_is_opened_or_kept_for_export(book):
    rng, opened = Random(5), 0
    junk = [None, True, -1, 0, 10**30, 1.5, "", "x", "Inez", [], [[]], [1], {}, {"a": 1}]

    def mangled(name):
        whole = node = json.loads((FIXTURES / name).read_bytes())
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (node[key] and isinstance(node[key], dict | list)) or rng.random() < 0.15:
                node[key] = rng.choice(junk)
                return whole
            node = node[key]

    for _ in range(120):
        t = TrackerPage(book, stored=mangled("stored.json"))
        opened += "cannot go on" not in t.page.text
        assert t.send("redo").send("undo").send("undo").send("export").news["download"]["text"]
        t.stored, t.parties = None, json.dumps(mangled("parties.json"))
        t.send(data={"stored": None}).send("party:The party").tap("Add as NPC", name="Inez").shows("The line-up")
    assert 0 < opened < 120


def test_typing_a_prepared_foes_dice_brings_him_in(fight):
    t = fight(on("X", 9, 4), {"name": "Brute", "ag": 30, "arrived": False}).sheet("arrivals")
    assert t.tap("All take new phases", **{"dice-Brute": "8 2"}).state["Brute"]["phases"] == [11, 5]


def test_a_long_spell_keeps_its_casting_number(fight):
    t = fight(on("X", 9, 8, mag=2)).tap("More").tap("Cast", cast__actions=2, cast__casting_number=8).tap("Cast")
    t.send("cast:cast", t.page.fields | {"cast-dice": "3 4"}).shows("spell fails (7 against 8)")


def test_whatever_closes_a_sheet_saves_what_was_typed_on_it(fight):
    t = fight(on("X", 9, 8)).about("X").tap("Prone", e__wounds=2).about("X").tap("Close", e__fortune=3)
    assert (t.shows("prone").state["X"]["wounds"], t.state["X"]["fortune"]) == (2, 3)
    assert t.about("X").tap("Out of the fight").state["X"]["out"]
