"""One invented creature in every layout, and a second to go with it."""

MAIN = "WS BS S T Ag Int WP Fel"
SECONDARY = "A W SB TB M Mag IP FP"
LABELS = f"{MAIN} {SECONDARY}"
ORC_MAIN, ORC_SECONDARY = "36 28 41 34 32 27 29 24", "1 11 4 3 4 0 0 0"
IMP_MAIN, IMP_SECONDARY = "25 30 22 23 38 20 21 19", "2 8 2 2 5 1 0 2"
ORC_VALUES, IMP_VALUES = f"{ORC_MAIN} {ORC_SECONDARY}", f"{IMP_MAIN} {IMP_SECONDARY}"
ORC = {"ws": 36, "bs": 28, "s": 41, "t": 34, "ag": 32, "wp": 29, "a": 1, "w": 11, "m": 4, "mag": 0, "fortune": 0}
IMP = {"ws": 25, "bs": 30, "s": 22, "t": 23, "ag": 38, "wp": 21, "a": 2, "w": 8, "m": 5, "mag": 1, "fortune": 2}

LISTS = """\
Skills: Dodge Blow, Perception, Ride or Swim
Talents: Strike Mighty Blow
Armour: Light Armour (Leather Jack)
Armour Points: Head 0, Arms 1, Body 1, Legs 0
Weapons: Hand Weapon (Club), Horns (SB–1 damage), and Shield
"""
KIT = {
    "armour": {"head": 0, "arms": 1, "body": 1, "legs": 0},
    "weapon": "hand weapon",
    "off_hand": "shield",
    "skills": ["dodge blow"],
    "talents": ["strike mighty blow"],
}
LONG = "Weapon Skill,Ballistic Skill,Strength,Toughness,Agility,Intelligence,Willpower,Fellowship,Attacks,Wounds,"
LONG += "Strength Bonus,Toughness Bonus,Movement,Magic,Insanity Points,Fate Points"


def cells(words, delimiter):
    return delimiter.join(words.split())


def pairs(labels, values, form, separator):
    return separator.join(form.format(*pair) for pair in zip(labels.split(), values.split(), strict=True))


def pipes(*rows):
    return "".join(f"| {cells(row, ' | ')} |\n" for row in rows)


def forum(*rows, gap=""):
    return (
        f"[table]{''.join('[tr][td]' + cells(row, f'[/td]{gap}[td]') + f'[/td][/tr]{gap}' for row in rows)}[/table]\n"
    )


def book(main=ORC_MAIN, secondary=ORC_SECONDARY):
    return f"Main Profile\n{MAIN}\n{cells(main, '% ')}%\nSecondary Profile\n{SECONDARY}\n{secondary}\n"


def layouts(main, secondary):
    """Each way to print one profile."""
    both = f"{main} {secondary}"
    long = zip(LONG.split(","), LABELS.split(), both.split(), strict=True)
    commented = "".join(f"{name} ({short}): {value}{{0}}\n" for name, short, value in long)
    sheet = [
        f"Beginning {'20 ' * 8}1 9 2 2 4 0 0 0",
        f"Scheme {'+10% ' * 4}{'— ' * 12}",
        "Advances 5 5",
        f"Current {both}",
    ]
    return {
        "book": book(main, secondary),
        "book on two lines": book(main, secondary).replace("\n", " ").replace(" Secondary", "\nSecondary") + "\n",
        "book with dashed captions": book(main, secondary).replace("Main Profile", "— Main Profile —"),
        "book with a page number": book(main, secondary) + "231\n",
        "one cell a line": cells(f"{MAIN} {main} {SECONDARY} {secondary}", "\n") + "\n",
        "both headers first": f"{MAIN}\n{SECONDARY}\n{main}\n{secondary}\n",
        "WP Fel after the values": f"WS BS S T Ag Int\n{main}\nWP Fel\n{SECONDARY}\n{secondary}\n",
        "WP Fel at the end": f"WS BS S T Ag Int {main}\n{SECONDARY} {secondary}\nWP Fel\n",
        "WP Fel first": f"WP Fel\nMain Profile\nWS BS S T Ag Int\n{main}\n{SECONDARY}\n{secondary}\n",
        "WP Fel past some prose": f"WS BS S T Ag Int\nThey hate elves.\nWP Fel\n{main}\n{SECONDARY}\n{secondary}\n",
        "WP Fel with their values": f"WS BS S T Ag Int\n{main[:17]}\n{SECONDARY}\n{secondary}\nWP Fel\n{main[18:]}\n",
        "one label a line": "Main:\n" + commented.format(" (from S 55)").replace("Attacks", "Secondary:\nAttacks"),
        "comments without brackets": commented.format(" - rolled 7, so S 55 and W 3"),
        "comments in square brackets": commented.format(" [S 55]"),
        "bulleted bold labels": pairs(LABELS, both, "- **{}:** {}", "\n") + "\n",
        "inline pairs": pairs(LABELS, both, "{} {}", ", ") + "\n",
        "pairs run together": pairs(LABELS, both, "{}{}", " ") + "\n",
        "pairs between dashes": pairs(LABELS, both, "{} {}", " - ") + "\n",
        "French pairs": pairs("CC CT F E Ag Int FM Soc A B BF BE M Mag PF PD", both, "{} {}", "/") + "\n",
        "Polish": f"WW US K Odp Zr Int SW Ogd\n{main}\nA Żyw S Wt Sz Mag PO PP\n{secondary}\n",
        "Polish pairs": pairs("WW US K Odp Zr Int SW Ogd A Żyw S Wt Sz Mag PO PP", both, "{}: {}", "\n") + "\n",
        "pipes": f"Main Profile\n{pipes(MAIN, main).replace('WP', 'Wp')}Secondary:\n{pipes(SECONDARY, secondary)}",
        "Markdown": pipes("**" + cells(LABELS, "** **") + "**", ":-: " * 16, both),
        "BBCode": forum("[b]" + cells(MAIN, "[/b] [b]") + "[/b]", main, SECONDARY, secondary),
        "BBCode, one cell a line": forum(MAIN, main, SECONDARY, secondary, gap="\n"),
        "tabs": cells(LABELS, "\t") + "\n" + cells(both, "\t") + "\n",
        "tabs under a caption": "Main Profile\t" + cells(LABELS, "\t") + "\n" + cells(both, "\t") + "\n",
        "tabs that slipped": "\t" + cells(LABELS, "\t") + "\n" + cells(both, "\t") + "\t\n",
        "two columns": pairs(LABELS, both, "{},{}", "\n") + "\n",
        "player's sheet": "\n".join([LABELS, *sheet]).replace("Scheme", "Advance Scheme") + "\n",
        "player's sheet on one line": " ".join([LABELS, *sheet]).replace("Scheme", "Advance Scheme") + "\n",
        "player's sheet in cells": "".join(cells(row, "\t") + "\n" for row in [f"Profile {LABELS}", *sheet]),
    }
