"""Pasted text as plain numbered lines, rid of BBCode, Markdown and a PDF's invisible characters."""

import re
import unicodedata

from wfrp_phases.formats.statblocks.labels import DASH
from wfrp_phases.formats.statblocks.pieces import Line
from wfrp_phases.rulebook.errors import Unreadable

MOST_LINES = 25_000

_TYPESET = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000\ufb00-\ufb06\uff01-\uff5e]")
"""Odd spaces, ligatures and full-width letters."""
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff¹²³⁰⁴-⁹]"
)
_LINE_END = re.compile(r"\r*\n|[\r\v\x85\u2028\u2029]")
_TAG_OR_LINE_END = re.compile(
    r"(\n|\[/?(?:t[rdh]|table|thead|tbody|[bius*]|hr|h\d|code|pre|tt|quote|spoiler|size|colou?r|font|cent(?:er|re)"
    r"|left|right|indent|list|li|url)(?:[= ][^][\n]{0,200})?\])",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*+|: \t]{3,}|```\w*|sep=.")
_MARGIN = re.compile(rf"^ *(?:> ?)*(?:#{{1,6}} +|[*+•·▪●{DASH}] +(?=[^\W\d]|[*_]))?")
_EMPHASIS = re.compile(r"(?<![\w%*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*\n]{1,200}?)\1(?!\w)")
_FURNITURE = str.maketrans("\f│┃║─━═┌┐└┘├┤┬┴┼", " |||---+++++++++")


def lines_of(text: str) -> list[Line]:
    """A forum table's row becomes one line of cells between pipes, however it was typed."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    if text.count("\n") > MOST_LINES:
        raise Unreadable(f"This is too long for stat blocks: the limit is {MOST_LINES:,} lines.")
    text = _TYPESET.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    lines: list[Line] = []
    parts: list[str] = []
    number, in_row = 1, False
    for at, part in enumerate(_TAG_OR_LINE_END.split(text.translate(_FURNITURE).replace("&nbsp;", " "))):
        tag = part.lower().strip("[]").replace("=", " ").partition(" ")[0] if at % 2 else None
        if tag is None:
            parts.append(part)
        elif tag in ("td", "th"):
            parts.append("|")
        elif tag in ("tr", "/tr", "table", "/table", "*") or (tag == "\n" and not in_row):
            lines.append(Line(number, _plain("".join(parts) + "|" * in_row)))
            parts, in_row = [], tag == "tr"
        elif tag == "\n":
            parts.append(" ")
        number += tag == "\n"
    return [*lines, Line(number, _plain("".join(parts)))]


def _plain(line: str) -> str:
    if _RULE.fullmatch(line.strip()):
        return ""
    line = _EMPHASIS.sub(r"\2", _MARGIN.sub("", line)).replace("**", "")
    return " ".join(word for word in line.split(" ") if word)
