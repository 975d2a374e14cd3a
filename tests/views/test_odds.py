import json
import random
import re
from html import unescape

import pytest

from harness.table import on
from wfrp_phases.combat.kit import Kit
from wfrp_phases.combat.setup import Combatant, CustomWeapon
from wfrp_phases.formats.links import packed
from wfrp_phases.odds.duel import Duel
from wfrp_phases.rulebook.records import read
from wfrp_phases.views.odds import answer, sheet, words, work
from wfrp_phases.views.odds.samples import FENCER, RAIDER
from wfrp_phases.views.tool import Ask

PLAIN = {
    **{"name1": "Bruno", "ws1": "045", "s1": "35%", "t1": "35", "ag1": "38", "a1": "2", "w1": "12", "armour1": "1"},
    **{"off1": "Dagger", "name2": "Orc", "ws2": "35", "s2": "45", "t2": "45", "ag2": "25", "w2": "12", "armour2": "1"},
}


def sentence(html):
    return unescape(re.search(r'id="odds-sentence"[^>]*>(.*?)</p>', html)[1])


def worked(book, reply, slices=1):
    """What the second worker shows for a reply's job."""
    job = reply.data["job"]
    for number in range(slices):
        found = answer(Ask(book, job["fields"], rulings=job["rulings"], data={"fight": job["fight"], "slice": number}))
        if not found.data["more"]:
            break
    return found.html


def test_it_opens_on_an_answer_with_a_clean_address(book):
    reply = answer(Ask(book, opening=True))
    assert sentence(reply.html).startswith("Parry is safest: Fencer is hit 20% of the time, against 42%")
    assert (reply.query, reply.data["job"]) == ({}, None)


def test_the_address_gives_the_same_page_again(book):
    reply = answer(Ask(book, PLAIN | {"roll": "22"}, press="swap"))
    assert "How should Bruno defend?" in reply.html
    assert answer(Ask(book, reply.query, opening=True)).html == reply.html


def test_a_duel_follows_the_tables_rulings(book):
    html = worked(book, answer(Ask(book, PLAIN | {"ask": "duel"})), 99)
    assert sentence(html).startswith("Bruno wins 81% of the time")
    assert html.count("★") == 2
    moved = re.search(r'data-rule="parry-borrows-next-round".*?class="number">(\d+\.\d)%', html, re.DOTALL)[1]
    ruled = worked(book, answer(Ask(book, PLAIN | {"ask": "duel"}, rulings={"parry-borrows-next-round": False})))
    assert float(re.search(r'class="number">([\d.]+)%', ruled)[1]) == pytest.approx(float(moved), abs=0.06)
    assert moved != "80.9"


def test_the_best_tactic_allows_for_the_best_reply():
    chances = {("parry", "parry"): 0.5, ("parry", "dodge"): 0.6, ("dodge", "parry"): 0.3, ("dodge", "dodge"): 0.9}
    assert work.best_tactics({pair: (win, 1 - win) for pair, win in chances.items()}) == ("parry", "parry")


def test_groups_are_numbered_and_share_a_side(book):
    html = worked(book, answer(Ask(book, PLAIN | {"ask": "encounter", "count2": "3"})))
    assert re.findall(r'<th scope="row">(Orc \d)</th>', html) == ["Orc 1", "Orc 2", "Orc 3"]
    assert html.count("odds-dot") == 2


def test_a_new_sheet_stays_open_while_it_is_filled_in(book):
    added = answer(Ask(book, PLAIN | {"ask": "encounter"}, press="add"))
    filled = answer(Ask(book, added.query | {"ag3": "3"}, data=added.data))
    assert 'id="sheet3" open' in added.html
    assert 'id="sheet3" open' in filled.html


def test_a_sheet_keeps_all_that_the_odds_read(book):
    own = Combatant("X", 30, ws=40, s=30, t=30, w=5, a=3, actions=3, weapon=CustomWeapon("Claws", damage=2))
    masters = own._replace(skills=("Dodge Blow", "dodge blow"), off_hand="none", talents=("Riposte", "Sure Shot"))
    for combatant in (own, masters, *(read(Combatant, foe) for foe in book.foes.values())):
        was, now = (
            Kit(book, combatant),
            Kit(book, sheet.read_sheet(book, 1, sheet.fields_of(book, combatant)).combatant),
        )
        assert vars(was) | {"profile": None} == vars(now) | {"profile": None}
        for key in (*sheet.SCORES, "out_at_zero", "tactics"):
            assert getattr(was.profile, key) == getattr(now.profile, key)


def test_saved_combatants_can_be_picked(book):
    parties = {"Ours": [on("Pip", 5, 4), on("Inez", 5, 4)], "Bad": [{"name": "Z"}]}
    data = {"parties": json.dumps({"format": 1, "parties": parties})}
    assert "Stock foes" in answer(Ask(book, data={"parties": "[damaged"})).html
    assert answer(Ask(book, PLAIN | {"pick1": "0.1"}, data=data)).query["name1"] == "Inez"
    joined = answer(Ask(book, PLAIN | {"ask": "encounter", "join": "0.all"}, data=data)).query
    assert (joined["name3"], joined["name4"], joined["side4"]) == ("Pip", "Inez", FENCER["side"])
    assert "cannot be used" in answer(Ask(book, PLAIN | {"pick1": "1.0"}, data=data)).html


def test_a_linked_fight_asks_for_its_missing_numbers(book):
    steps = [{"who": "A", "do": "attack", "target": "B", "roll": "pass", "phase": 9}]
    data = {"fight": packed({"combatants": [on("A", 9, 4), {"name": "B", "ag": 30}], "steps": steps})}
    reply = answer(Ask(book, opening=True, data=data))
    assert sentence(worked(book, reply)) == "The odds need B’s WS, Strength, Toughness and Wounds."
    assert 'name="ws2"' in reply.html
    given = {"ws2": "1", "s2": "30", "t2": "30", "w2": "0", "tactic2": "none"}
    assert sentence(worked(book, answer(Ask(book, given, data=data)))).startswith("Victory goes to A 100%")
    detached = answer(Ask(book, given, press="detach", data=data))
    assert (detached.data["fight"], detached.query["name2"], detached.query["w2"]) == (None, "B", "0")


def test_a_damaged_link_says_so(book):
    reply = answer(Ask(book, opening=True, data={"fight": "abc"}))
    assert "damaged or cut short" in reply.html
    assert reply.data["fight"] is None


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"ws1": "lots"}, "Bruno: WS must be a whole number from 0 to 999"),
        ({"ag2": ""}, "Orc: Give an Agility."),
        ({"t2": ""}, "This needs Orc’s Toughness"),
        ({"dice1": "3, 11"}, "A d10 cannot roll 11"),
        ({"weapon1": "rapeir"}, "The nearest is “Rapier”"),
        ({"roll": "101"}, "A d100 cannot roll 101"),
    ],
)
def test_a_bad_field_is_named_and_kept(book, fields, said):
    reply = answer(Ask(book, PLAIN | fields))
    assert said in sentence(reply.html)
    assert {key: reply.query.get(key, "") for key in fields} == fields


def test_any_address_gives_an_answer_or_a_reason_and_text_stays_text(book):
    rng = random.Random(1)
    odd = ["", "0", "1", "2", "7", "100", "999", "-1", "x", "pass", "none", "{", '{"like":1}', "{}", "<b>{{ x }}</b>"]
    odd += ["bow", "pistol", "riposte", "counter", "3,3", "Goblin x4", "0.0", "é" * 200]
    base = {f"{key}{at}": value for at, each in enumerate((RAIDER, FENCER), 1) for key, value in each.items()}
    keys = [*(f"{key}{at}" for key in (*sheet.KEYS, "pick") for at in "1223"), "one", "two", "roll", "seed", "modifier"]
    for _ in range(150):
        fields = base | {"dice1": "2 5", "dice2": "1 7", "ask": rng.choice(["exchange", "duel", "encounter", "x"])}
        fields |= {rng.choice(keys): rng.choice(odd) for _ in range(2)}
        reply = answer(Ask(book, fields, press=rng.choice(["", "", "swap", "add", "remove:1", "detach"])))
        html = worked(book, reply) if reply.data["job"] else reply.html
        assert sentence(html)
        assert "<b>{{" not in html + reply.html


@pytest.mark.parametrize(("chance", "text"), [(0, "0%"), (1e-6, "<0.1%"), (0.265, "26.5%"), (0.99999, ">99.9%")])
def test_a_chance_is_never_rounded_to_a_certainty(chance, text):
    assert words.percent(chance) == text


def test_only_real_tactics_are_tabled(book):
    pair = tuple(sheet.read_sheet(book, 1, each).combatant for each in (RAIDER | {"skill": ""}, FENCER))
    assert Duel(book, pair, {"use-dodge-and-move": False}).choices() == (
        ["none", "parry"],
        ["none", "parry", "riposte", "dodge"],
    )
