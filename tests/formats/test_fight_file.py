import json
import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest

from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.transition import STEPS
from wfrp_phases.formats.fight_file import as_yaml, fight_data, fight_from, read_fight
from wfrp_phases.formats.groups import numbered
from wfrp_phases.formats.links import packed, unpacked
from wfrp_phases.formats.profile_checks import Roster
from wfrp_phases.formats.replay import outcome, replay
from wfrp_phases.formats.step_checks import FIELDS, checked_step
from wfrp_phases.rulebook import records
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.site import PROJECT

AMBUSH = PROJECT / "tests/fixtures/format-1/fight.yaml"
CLEAN = """\
combatants:
  - {name: Bruno, ag: 35, ws: 45, t: 35, w: 12, off_hand: dagger, skills: [Dodge Blow], dice: [1, 3]}
  - {name: Zoë, ag: 30, ws: 47, s: 30, dice: [10, 1]}
steps:
  - {phase: 13, who: Zoë, do: attack, target: Bruno, roll: 47}
  - {who: Bruno, do: parry, roll: 100}
  - {who: Bruno, do: take, damage: 4}
"""


@pytest.fixture
def read(book):
    return lambda content: read_fight(content, "fight.yaml", book)


def test_every_step_has_its_fields_listed():
    assert FIELDS.keys() == STEPS.keys()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("roll: 47", "roll: 047"),
        ("ws: 45", "WS: 45%"),
        ("roll: 100", "roll: 00"),
        ("[10, 1]", "[0, 01]"),
        ("[1, 3]", "'1, 3'"),
        ("\n", "\r\n"),
        ("\n", "\n\n"),
        ("combatants", "\ufeff---\n# Tonight\nCombatants"),
        ("who: Bruno, do: parry", "Who: BRUNO, Do: Parry"),
        ("who: Zoë", "who: zoe\u0308"),
        ("off_hand", "Off-hand"),
        ("[Dodge Blow]", "Dodge Blow"),
        ("skills:", "talents:"),
        ("steps:", "title:\nsteps:\n  -"),
    ],
)
def test_ordinary_variation_reads_as_the_clean_file(read, old, new):
    assert read(CLEAN.replace(old, new).encode()) == read(CLEAN)


def test_json_and_utf_16_read_alike(read):
    assert read(json.dumps(fight_data(read(CLEAN)), indent="\t")) == read(CLEAN.encode("utf-16")) == read(CLEAN)


@pytest.mark.parametrize("name", ["No", "1", "007", "<b>{{ x }}</b>", "{who}", "Борис 🗡", "null", "a: b, #c"])
def test_a_name_is_text(book, read, name):
    fight = read(CLEAN.replace("Bruno", json.dumps(name, ensure_ascii=False)))
    assert read(as_yaml(fight_data(fight))) == read(unpacked(packed(fight_data(fight)))) == fight
    last = outcome(book, fight)
    assert last.fight.named(name).wounds == 8
    assert name in last.events[-1].text(book)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("roll: 47", "roll: 101", 5, "d100 cannot roll 101"),
        ("damage: 4", "damage: 11", 7, "d10 cannot roll 11"),
        ("[1, 3]", "[1, 3, 5]", 2, "2 dice"),
        ("target: Bruno", "target: Bruni", 5, "nearest is “Bruno”"),
        ("name: Zoë", "name: bruno", 3, "repeated"),
        ("ws: 45", "ws: 45, ws: 46", 2, "repeated"),
        ("ws: 45", "ws: 45, WS: 46", 2, "repeated"),
        ("ws: 45", "ws: lots", 2, "whole number"),
        ("ws: 45", "ws: 4.5", 2, "whole number"),
        ("w: 12", "w: 100000", 2, "from 0 to 999"),
        ("ag: 35, ", "", 2, "“ag” is missing"),
        ("off_hand: dagger", "of_hand: dagger", 2, "nearest is “off_hand”"),
        ("dagger", "dager", 2, "nearest is “Dagger”"),
        ("Dodge Blow", "Dodge Blo", 2, "nearest is “Dodge Blow”"),
        ("do: parry", "do: pary", 6, "nearest is “parry”"),
        ("do: parry", "do: parry, wounds: 1", 6, "takes no “wounds”"),
        ("damage: 4", "damage: 4, wounds: 1", 7, "not both"),
        ("who: Bruno, do: parry", "do: parry", 6, "needs “who”"),
        ("steps:", "rulings: {parry-borrows: no}\nsteps:", 4, "parry-borrows-next-round"),
        ("steps:", "format: 2\nsteps:", 4, "newer format"),
        ("  - {who: Bruno, do: take", "\t- {who: Bruno, do: take", 7, "not tabs"),
        ("combatants:", "```yaml\ncombatants:", 1, "Leave out the ```"),
        ("steps:", "---\nsteps:", 5, "second document"),
    ],
)
def test_a_fault_names_the_file_the_line_and_the_cause(read, old, new, line, cause):
    with pytest.raises(Unreadable, match=f"fight.yaml, line {line}: .*{cause}"):
        read(CLEAN.replace(old, new))


def test_a_fault_in_json_has_its_line(read):
    with pytest.raises(Unreadable, match=r"line 3: .*whole number"):
        read('{"combatants": [\n{"name": "A",\n"ag": true}]}')


def test_the_limits_are_above_real_use(book):
    crowd = [{"name": f"F{n}", "ag": 30, "dice": [1, 2]} for n in range(301)]
    fight = fight_from({"combatants": crowd[:200], "steps": [{"do": "wait"}] * 20_000}, book)
    assert outcome(book, fight).number == 20_000
    with pytest.raises(Unreadable, match="Too many combatants"):
        fight_from({"combatants": crowd}, book)
    with pytest.raises(Unreadable, match="Too many steps"):
        fight_from({"combatants": crowd[:1], "steps": [{"do": "wait"}] * 50_001}, book)


def test_a_cut_or_swollen_link_is_refused():
    link = packed({"title": "x" * 50, "combatants": list(range(99))})
    for broken in (link[:-5], link[1:], "é", ""):
        with pytest.raises(Unreadable, match="damaged"):
            unpacked(broken)
    with pytest.raises(Unreadable, match="limit"):
        unpacked(urlsafe_b64encode(zlib.compress(b" " * 20_000_000)).decode())


@pytest.mark.parametrize(
    ("typed", "taken", "names"),
    [
        ("Goblin x2", [], ["Goblin 1", "Goblin 2"]),
        (" goblin  × 2", ["Goblin 1"], ["goblin 2", "goblin 3"]),
        ("2x Rat", [], ["Rat 1", "Rat 2"]),
        ("Felix 2", [], ["Felix 2"]),
        ("Boss", ["boss"], ["Boss 2"]),
    ],
)
def test_a_group_is_numbered(typed, taken, names):
    assert numbered(typed, taken) == names


def test_mangled_text_is_read_or_refused(book, read):
    rng, text, read_whole = Random(7), AMBUSH.read_text("utf-8"), 0
    for _ in range(150):
        at = rng.randrange(len(text))
        junk = rng.choice(["", "0", "-", "{", "]", ":", "\n", "*x", "&x ", "\0", "é", "'", "!!python/name:x ", "? "])
        try:
            outcome(book, read(text[:at] + junk + text[at + rng.randrange(4) :]))
            read_whole += 1
        except Unreadable as fault:
            assert fault.line
    assert read_whole > 5


def test_any_step_that_can_be_read_is_played_or_refused(book, read):
    """Fields and steps are mixed at random, with the GM allowing half of them anyway."""
    rng, data, played = Random(11), fight_data(read(AMBUSH.read_bytes())), 0
    names = [each["name"] for each in data["combatants"]]
    values = {
        "who": names, "target": names, "roll": [1, 9, 30, 99, "pass", "fail"], "reroll": [5], "hidden": [True],
        "pay": ["held", "fortune", "action", "off-hand"], "to": ["away", "flank"], "move": [0, 99], "dodge": [9, 99],
        "response": ["none", "parry", "counter"], "wounds": [0, 40], "damage": [3, 10], "action": [6, 8, 13],
        "dice": [[1, 1], [9, 2]], "condition": list(book.conditions), "actions": [3], "weapon": ["pistol", "none"],
        "rolls": [{name: [2, 2]} for name in names], "order": [names[::-1]], "with_off_hand": [True], "against": [9],
        "rulings": [{switch: not answer} for switch, answer in book.switches.answers().items()],
        "set": [{"out": True}, {"out": False}, {"owes": True}, {"marks": ["held", "ready"]}, {"phases": [1, 20]},
                {"talents": ["Swift Caster"]}, {"engaged": names}, {"locked_through": 3}, {"weapon": "bow"}],
    }  # fmt: skip
    pool, file = [], fight_from(data, book)
    roster = Roster(book, file.combatants)
    while len(pool) < 1500:
        step = {"do": rng.choice([*book.actions, *STEPS, *STEPS]), "anyway": rng.random() < 0.5}
        step |= {field: rng.choice(values[field]) for field in ["who", *rng.sample(list(values), rng.randrange(3))]}
        if step["do"] in ("new-phases", "order", "ruling"):
            del step["who"]
        try:
            pool.append(checked_step(records.read(Step, step), roster))
        except Unreadable:
            continue
    for _ in range(40):
        steps = [each for step in file.steps for each in (step, *rng.sample(pool, 2))]
        for moment in replay(book, file._replace(steps=tuple(steps))):
            assert all(note.text(book) for note in (*moment.events, moment.refusal) if note)
            played += moment.refusal is None
    assert played > 2000
