import pytest

from formats import stat_samples as samples
from formats.stat_samples import IMP, KIT, LABELS, LISTS, MAIN, ORC, SECONDARY, cells
from wfrp_phases.formats.statblocks import MOST_CHARACTERS, read_blocks
from wfrp_phases.rulebook.errors import Unreadable

ORCS = samples.layouts(samples.ORC_MAIN, samples.ORC_SECONDARY)
IMPS = samples.layouts(samples.IMP_MAIN, samples.IMP_SECONDARY)
ORC_BOOK, IMP_BOOK = ORCS["book"], IMPS["book"]
BOTH = [{"name": "orc", **ORC}, {"name": "imp", **IMP}]


def lowered(data):
    if isinstance(data, list):
        return [lowered(item) for item in data]
    return (
        {key: lowered(item) for key, item in data.items()}
        if isinstance(data, dict)
        else (data.lower() if isinstance(data, str) else data)
    )


@pytest.fixture
def entries(book):
    return lambda text: lowered([block.entry for block in read_blocks(text, book)])


@pytest.mark.parametrize("layout", ORCS)
def test_one_block(entries, layout):
    assert entries(ORCS[layout] + LISTS) == [{"name": "unnamed 1", **ORC, **KIT}]


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("layout", ORCS)
def test_two_named_blocks(entries, layout, gap):
    text = f"Orc\n{ORCS[layout]}{LISTS}{gap}Imp\n{IMPS[layout]}Weapons: Dagger"
    assert entries(text) == [BOTH[0] | KIT, BOTH[1] | {"weapon": "dagger"}]


@pytest.mark.parametrize("layout", ORCS)
def test_two_bare_profiles(entries, layout):
    assert entries(f"Orc\n{ORCS[layout]}Imp\n{IMPS[layout]}") == BOTH


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", " "),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace(":", " :"),
        lambda text: text.replace("Profile", "Proﬁle"),
        lambda text: text.replace("Mighty Blow", "Mighty\nBlow").replace("Hand Weapon", "Hand Wea-\npon"),
        lambda text: text.replace("Skills:", "[b]Skills:[/b]").replace("Talents:", "**Talents**:"),
        lambda text: text.replace("Orc\n", "— Orc Statistics —\n").replace("Imp\n", "## Imp\n"),
        lambda text: text.replace("Orc\n", "o rC\n").replace("Imp\n", "Name: Imp\nCareer: Thief\n"),
        lambda text: "> " + text.replace("\n", "\n> "),
        str.upper,
        str.lower,
    ],
)
def test_quirks_of_copying(entries, change):
    assert entries(change(f"Orc\n{ORC_BOOK}{LISTS}Imp\n{IMP_BOOK}{LISTS}")) == [each | KIT for each in BOTH]


@pytest.mark.parametrize("delimiter", ["\t", ",", ";", " | ", " ", ", "])
def test_one_creature_a_row(entries, delimiter):
    rows = [f"Name {LABELS}", f"Orc {samples.ORC_VALUES}", "", f"Imp {samples.IMP_VALUES}"]
    assert entries("Tonight's foes\n\n" + "\n".join(cells(row, delimiter) for row in rows)) == BOTH


def test_columns_in_any_order_with_lists_and_blanks(entries):
    text = (
        'Ag,Notes,W,Name,WS,Weapons,Head,Body\n32,"A 3, W 9\nugly",11,"Orc, big",36,"Spear, Shield",0,2\n38,,,1,25,,,'
    )
    kit = {"armour": {"head": 0, "body": 2}, "weapon": "spear", "off_hand": "shield"}
    assert entries(text) == [
        {"name": "orc, big", "ws": 36, "ag": 32, "w": 11, **kit},
        {"name": "1", "ws": 25, "ag": 38},
    ]


def test_one_creature_a_column(entries):
    rows = zip(
        *(f"Name {LABELS},Orc {samples.ORC_VALUES},Imp {samples.IMP_VALUES}".split(",")[at].split() for at in range(3)),
        strict=True,
    )
    assert entries("\n".join(map("\t".join, rows))) == BOTH


def test_two_tables_are_joined_by_name(entries):
    text = f"{MAIN}\nOrc {samples.ORC_MAIN}\nImp {samples.IMP_MAIN}\n"
    assert entries(f"{text}{SECONDARY}\nImp {samples.IMP_SECONDARY}\nOrc {samples.ORC_SECONDARY}") == BOTH


def test_interleaved_profiles_are_matched_by_their_bonuses(entries):
    text = f"Orc\n{MAIN}\n{samples.ORC_MAIN}\nImp\n{MAIN}\n{samples.IMP_MAIN}\n"
    assert entries(f"{text}{SECONDARY} {SECONDARY}\n{samples.IMP_SECONDARY} {samples.ORC_SECONDARY}") == BOTH


def test_a_bestiary_page(entries):
    text = (
        f"Chapter XI: Bestiary\no rCs\nThey like to fight with a 2 handed axe, and\nsome ride.\n— o rC s tAtistiCs —\n"
        f"{ORC_BOOK}{LISTS}Special Rules:\n• Animosity: It must test WP.\nSlaughter Margin: Average\n"
        f"i Mp\nSmall and mean, they come in numbers and\nrun.\n{IMP_BOOK}{LISTS}232"
    )
    assert entries(text) == [each | KIT for each in BOTH]


def test_a_title_is_found_in_prose_without_line_breaks(entries):
    text = f"They are green. — Orc Statistics — {ORC_BOOK}Slaughter Margin: Easy — Imp Statistics — {IMP_BOOK}"
    assert entries(text.replace("\n", " ")) == BOTH


def test_no_attacks_is_left_out_and_noted(book):
    (block,) = read_blocks("Pony: Ag 30, A 0, W 12", book)
    assert block.entry == {"name": "Pony", "ag": 30, "w": 12}
    assert "A is printed as 0" in block.left_out[-1]


def test_prose_gives_no_scores(entries):
    prose = "Special Rules: It has a 10% bonus, and S +10, T +10 when angry. Its bite is a\nStrength 3 hit.\n"
    assert entries(f"Orc\nI am a 7 foot brute.\n{ORC_BOOK}{prose}Magic: none\n") == BOTH[:1]


@pytest.mark.parametrize("name", ["No", "Guard B", "Guard 2", "<b>{{ x }}</b>", "McGregor", "Żółć", "Weapon Master"])
@pytest.mark.parametrize(
    "form", [f"{{}}\n{MAIN}\n{samples.ORC_MAIN}", f"{MAIN}\n{{}} {samples.ORC_MAIN}", "{}\nWS 36, Ag 32"]
)
def test_names_stay_as_typed(book, name, form):
    (block,) = read_blocks(form.format(name), book)
    assert (block.combatant.name, block.combatant.ws, block.combatant.ag) == (name, 36, 32)


def test_names_are_unique(entries):
    text = "Name,Ag\nOrc,30\norc,31\nOrc 2,32\n,33\n,34"
    assert [entry["name"] for entry in entries(text)] == ["orc", "orc 3", "orc 2", "unnamed 1", "unnamed 2"]


def test_odd_values_are_read_and_noted(book):
    (block,) = read_blocks(samples.book("36 0 41 34 32 27 29 24", "3 11 5 3 3(6) — 0 0"), book)
    assert (block.combatant.bs, block.combatant.a, block.combatant.m, block.combatant.mag) == (0, 3, 3, None)
    assert "M is printed as 3(6): 3 was used." in block.left_out
    assert "SB is printed as 5, but S 41 gives 4, which was used." in block.left_out


def test_nothing_is_guessed(book):
    (block,) = read_blocks("Orc: CC 36/CT 28/F 41/E 34/Ag 32/Int 27/FM 29/Soc 24", book)
    assert block.entry == {"name": "Orc", "ws": 36, "bs": 28, "s": 41, "t": 34, "ag": 32, "wp": 29}
    assert block.left_out == ("No number is given for A, W, M.",)


TWO_MAINS = f"{MAIN} {MAIN}\n{samples.ORC_MAIN} {{}}\n{SECONDARY} {SECONDARY}\n{samples.ORC_SECONDARY} {{}}\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "No stat block"),
        ("Once upon a time", 1, "No stat block"),
        (f"Thug\n{MAIN}\n+10% — +5% +5% — — +5% —", 3, "advance scheme"),
        (f"{MAIN}\nAdvance Scheme +10% — +5% +5% — — +5% —", 2, "advance scheme"),
        ("WS +10, BS +5, S +5, T +5, Ag +10", 1, "advance scheme"),
        ("M WS BS S T W I A Dex Ld Int Cl WP Fel\n4 33 25 3 4 7 20 1 29 29 18 29 29 18", 1, "1st-edition"),
        ("M,WS,BS,S,T,I,Ag,Dex,Int,WP,Fel,W\n4,35,30,35,45,20,25,20,25,35,20,14", 1, "4th-edition"),
        ("Sz WW US S Wt I Zw Zr Int SW Ogd Żyw\n4 35 30 35 45 20 25 20 25 35 20 14", 1, "4th-edition"),
        (ORC_BOOK.replace("28% ", ""), 3, "7 values"),
        (ORC_BOOK.replace("28% ", "28% 5% "), 3, "9 values"),
        (ORC_BOOK.replace("28%", "2B%"), 3, "labels WS to Fel"),
        (ORC_BOOK.replace(samples.ORC_SECONDARY, ""), 5, "0 values"),
        (ORC_BOOK.replace(" 0\n", "\n231"), 6, "231"),
        (samples.book(secondary=samples.IMP_SECONDARY), 6, "SB is printed as 2"),
        (f"{MAIN}\nGuard 2 36 28 41 34 32 27 29", 2, "7 values"),
        (f"{LABELS}\nBeginning {samples.ORC_VALUES}", 2, "no Current row"),
        (samples.ORC_VALUES, 1, "no labels"),
        ("WS 36, S 41, T 34", 1, "no Agility"),
        ("WS: 36\nBS:\nAg: 32", 2, "BS has no"),
        ("WS 36, BS , S 41, T 34, Ag 32", 1, "BS has no"),
        ("Ag: 32\nWS: 31 +5 36", 2, "more than one value"),
        ("Name,WS,BS,Ag\nOrc,36,28,32\nImp,25,38", 3, "does not line up"),
        ("Name,WS,BS,Ag\nOrc,36,28,32\nImp,0.25,30,38", 3, "whole number"),
        (f"Main Profile,WS,BSS,T,Ag,Int,WP,Fel\n{cells(samples.ORC_MAIN, ',')}", 2, "8 values"),
        ("Name,WS,Ag,Ag\nOrc,36,28,32", 1, "Two columns give Ag"),
        (TWO_MAINS.format("30 30 45 35 30 30 30 30", "2 9 4 3 4 0 0 0"), 4, "interleaved"),
        (TWO_MAINS.format(samples.IMP_MAIN, samples.IMP_SECONDARY) + LISTS, 5, "whose “Skills”"),
        (ORC_BOOK + IMP_BOOK + LISTS + LISTS, 18, "whose “Skills”"),
        (LISTS + ORC_BOOK + LISTS + IMP_BOOK, 12, "whose “Skills”"),
        (ORC_BOOK + "Armour Points: Head 0, Arms 1 2, Body 1", 7, "one number to each"),
        pytest.param("Name,Ag\n" + "Rat,30\n" * 301, 302, "limit is 300", id="too many"),
        pytest.param("\n" * 25_001, 0, "limit is 25,000 lines", id="too many lines"),
        pytest.param(f"Name,Ag\n{'x' * 81},30", 2, "at most 80 letters", id="a long name"),
        pytest.param("x" * (MOST_CHARACTERS + 1), 0, "limit is 500,000", id="too long"),
    ],
)
def test_refusals_name_the_line_and_the_cause(book, text, line, cause):
    with pytest.raises(Unreadable, match=cause) as refusal:
        read_blocks(text, book)
    assert refusal.value.line == line
