"""What the parts of a stat block are called, in English, French and Polish."""

import re
import unicodedata
from collections.abc import Collection, Sequence

from wfrp_phases.rulebook.errors import Unreadable

MAIN = ("WS", "BS", "S", "T", "Ag", "Int", "WP", "Fel")
SECONDARY = ("A", "W", "SB", "TB", "M", "Mag", "IP", "FP")
LOCATIONS = ("head", "arms", "body", "legs")
NOTHING = ("none", "no armour", "n/a", "aucun", "aucune", "brak")
DASH = "‐‑‒–—―−-"
"""The hyphen comes last, so that this can end a character class."""


def _by_name(**names: str) -> dict[str, str]:
    return {name: key for key, listed in names.items() for name in listed.split(",")}


# fmt: off
_POLISH = _by_name(
    WS="ww,walka wrecz", BS="us,umiejetnosci strzeleckie", S="k,krzepa", T="odp,odpornosc", Ag="zr,zrecznosc",
    Int="inteligencja", WP="sw,sila woli", Fel="ogd,oglada", A="ataki", W="zyw,zw,zywotnosc", SB="sila",
    TB="wt,wytrzymalosc", M="sz,szybkosc", Mag="magia", IP="po,punkty obledu", FP="pp,punkty przeznaczenia",
)
_ENGLISH_AND_FRENCH = _by_name(
    WS="ws,weapon skill,cc,capacite de combat", BS="bs,ballistic skill,ct,capacite de tir",
    S="s,str,strength,f,force", T="t,tgh,toughness,e,endurance", Ag="ag,agi,agility,agilite", Int="int,intelligence",
    WP="wp,will power,willpower,fm,force mentale", Fel="fel,fellowship,soc,sociabilite",
    A="a,att,attacks,attaques", W="w,wounds,b,blessures,points de blessures,points de blessure",
    SB="sb,strength bonus,bf,bonus de force", TB="tb,toughness bonus,be,bonus d'endurance",
    M="m,mv,move,movement,mouvement", Mag="mag,magic,magie", IP="ip,insanity,insanity points,pf,points de folie",
    FP="fp,fate,fate points,pd,points de destin", Fortune="fortune,fortune points",
    I="i,initiative", Dex="dex,dexterity", Ld="ld,leadership,cd,cp", Cl="cl,op",
)
SCORES = _ENGLISH_AND_FRENCH | _POLISH
HEADINGS = _by_name(
    Name="name,character,character name,creature,npc,monster,nom,imie,nazwa",
    Skills="skills,skill,competences,umiejetnosci",
    Talents="talents,talent,zdolnosci",
    Weapons="weapons,weapon,armes,arme,bron,uzbrojenie",
    Second="off hand,off-hand,offhand",
    Armour="armour,armor,armure,zbroja,pancerz",
    Points="armour points,armor points,ap,points d'armure,pa,punkty zbroi,pz",
    Other="special rules,trappings,career,careers,race,slaughter margin,mutations,chaos mutations,spells,notes,note,"
    "career entries,career exits,regles speciales,dotations,carriere,zasady specjalne,wyposazenie,profesja,rasa",
)
UNDER_THE_NAME = ("career", "careers", "race", "carriere", "profesja", "rasa")
"""Headings that come between a name and its profile."""
PLACES = _by_name(
    head="head,tete,glowa", arms="arms,arm,bras,rece,reka,ramiona", body="body,torso,corps,korpus",
    legs="legs,leg,jambes,jambe,nogi,noga",
)
_SHEET_ROWS = _by_name(
    current="current,actuel,actuelle,aktualna,aktualne,obecna",
    start="beginning,starting,start,initial,base,poczatkowa,poczatkowe",
    advance="advance,advances,scheme,taken,rozwoju,rozwiniecia",
)
# fmt: on

CAPTION = (
    r"(?:main|primary|secondary) (?:profile|characteristics)|(?:main|primary|secondary)(?= ?:| *$)"
    r"|profil (?:principal|secondaire)|cechy (?:glowne|drugorzedne)"
)
VALUE = (
    rf"(?:\+ ?|[{DASH}])?\d{{1,9}}(?:\.0+)?(?!\w|\.\d)(?: ?%)?\**(?: ?\([+{DASH}]?\d{{1,3}} ?%?\**\))?"
    rf"|[{DASH}]{{1,2}}(?![\w{DASH}])"
)
"""A number with its trimmings, such as `36%` or `3(6)`, or the dash that stands for none."""

_LONG_AND_SHORT = re.compile(r" ?\(.*")


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = letter = unicodedata.normalize("NFD", chr(code))[0].lower()[0]
        return letter


_FOLDING = _Folding(str.maketrans({"ł": "l", "Ł": "l", "’": "'"}))


def folded(text: str) -> str:
    """In lower case and without accents, letter for letter, so that a position in it is a position in `text`."""
    return text.translate(_FOLDING)


def is_dash(text: str) -> bool:
    return not text.strip(DASH)


def bare(label: str) -> str:
    """A label as the tables above spell it: `Weapon_Skill (WS):` is `weapon skill`."""
    return " ".join(_LONG_AND_SHORT.sub("", folded(label)).replace("_", " ").strip(" .:%*").split())


def any_of(names: dict[str, str]) -> str:
    """A pattern for these names in folded text."""
    return "|".join(sorted(names, key=len, reverse=True))


def is_polish(labels: Sequence[str], otherwise: bool = False) -> bool:
    if any(label in _POLISH for label in labels):
        return True
    return otherwise and all(label in ("s", "a", "int", "mag") for label in labels)


def keys_of(labels: Sequence[str], polish: bool, line: int) -> list[str]:
    """The English abbreviations for bare labels, or a refusal if they are another edition's."""
    keys = ["SB" if polish and label == "s" else SCORES[label] for label in labels]
    if "zw" in labels and "I" in keys and "Ld" not in keys:
        keys.append("Dex")  # in the Polish 4th edition, Zw is Agility and Zr is Dexterity
    refuse_other_editions(keys, line)
    return keys[: len(labels)]


def refuse_other_editions(keys: Collection[str], line: int) -> None:
    if len(keys) >= 5 and any(key in keys for key in ("Ld", "Cl", "Dex")):
        first = "Ld" in keys or "Cl" in keys
        edition = (
            "1st-edition profile (it has Leadership or Cool)" if first else "4th-edition profile (it has Dexterity)"
        )
        raise Unreadable(f"This is a {edition}. Only 2nd-edition stat blocks can be read.", line=line)


def sheet_row(label: str) -> str:
    """Which row of a player's sheet this label names, if any: `start`, `advance` or `current`."""
    words = [word for word in re.findall(r"\w+", folded(label).replace("plan de carriere", "scheme")) if word != "x"]
    if words[-1:] in (["profile"], ["total"]):
        words.pop()
    if words and all(word in _SHEET_ROWS or word in ("profil", "de", "schemat") or word.isdigit() for word in words):
        return _SHEET_ROWS.get(words[-1], "advance" if _SHEET_ROWS.get(words[0]) == "advance" else "")
    return ""
