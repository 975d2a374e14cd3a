"""Finding a creature's name among the words above its profile."""

import re
from itertools import pairwise

from wfrp_phases.formats.statblocks import labels
from wfrp_phases.formats.statblocks.passages import PADDING
from wfrp_phases.formats.statblocks.pieces import Passage
from wfrp_phases.formats.statblocks.vocabulary import Vocabulary
from wfrp_phases.rulebook.records import slug

MOST_LETTERS = 60
MOST_PLAIN_WORDS = 3
"""A longer line, or one with more words in lower case, is prose and not a name."""

_TRIMMINGS = re.compile(rf"^[= ({labels.DASH}]+|(?: (?:statistics|stats|profile))?[= ({labels.DASH}]*$", re.IGNORECASE)
_LAST_ITEM = re.compile(r",| and | or ")
_RUNS_ON = re.compile(r"(?:,|-| and| or| with)$")
_ARMOUR = re.compile(rf"(?:\w+ )?(?:{labels.any_of(labels.PLACES)})\W+\d|\d+,")
_SMALL_CAPITALS = re.compile(r"[b-z] [a-zA-Z]{2}|[a-z] ?[a-zA-Z]*[a-z][A-Z]|[a-z][A-Z]|[A-Z] [a-z]+[A-Z]")
_LONE_LETTER = re.compile(r"\b(?<!['’])([a-zA-Z]) (?=[a-zA-Z]{2})")


def title_in(passages: list[Passage]) -> tuple[str, int]:
    """The name, which is taken out of `passages`, and the position where that creature's own passages start."""
    for at in reversed(range(len(passages))):
        if passages[at].kind == "Name":
            first, _, rest = passages[at].text.partition("\n")
            passages[at] = Passage(passages[at].line + 1, "", "", rest)
            return first.strip(PADDING), at
    for at in reversed(range(len(passages))):
        passage = passages[at]
        if passage.kind == "Other" and not passage.text and labels.bare(passage.heading) not in labels.HEADINGS:
            passages[at] = passage = Passage(passage.line, "", "", passage.heading)  # as in "Goblin: WS 25"
        lines = [] if passage.kind else passage.text.split("\n")
        for row in reversed(range(len(lines))):
            if title := _title(lines[row]):
                passages[at] = passage._replace(text="\n".join(lines[:row] + lines[row + 1 :]))
                return title, at
    return "", len(passages)


def parted(passages: list[Passage], words: Vocabulary) -> list[Passage]:
    """The passages between two profiles, with the second one's name cut from the end of the first one's last list."""
    for at in reversed(range(len(passages))):
        last = passages[at]
        if last.kind in ("", "Name") or not last.text:
            if last.kind or any(map(_title, last.text.split("\n"))):
                break
        elif labels.bare(last.heading) not in labels.UNDER_THE_NAME:
            cut = _title_line(last.text, words) if "\n" in last.text else _list_end(last, words)
            title = Passage(
                last.line + last.text.count("\n", 0, cut + 1), "", "", last.text[cut:].lstrip(PADDING + ".")
            )
            return [*passages[:at], last._replace(text=last.text[:cut]), title, *passages[at + 1 :]]
    return passages


def _title_line(text: str, words: Vocabulary) -> int:
    """Where the last line starts that looks like a name and does not carry on the list."""
    end = len(text)
    for above, line in reversed(list(pairwise(text.split("\n")))):
        end -= len(line) + 1
        first = _LAST_ITEM.split(line)[0]
        joined = f"{_LAST_ITEM.split(above[-200:])[-1]} {first}"
        if _ARMOUR.match(labels.folded(line)) or words.knows(first) or words.knows(joined):
            break
        if _title(line) and not _RUNS_ON.search(above[-5:]) and not _RUNS_ON.search(line):
            return end
    return len(text)


def _list_end(passage: Passage, words: Vocabulary) -> int:
    """With the line breaks lost, a list ends with the last thing that belongs in one."""
    text = passage.text
    start = len(text) - len(_LAST_ITEM.split(text[-200:])[-1])
    if passage.kind == "Points":
        return max(map(text.rfind, "0123456789")) + 1 or len(text)
    ends = (end for end in range(len(text), start, -1) if text[end : end + 1] in " ")
    return next((end for end in ends if words.knows(text[start:end])), len(text))


def _title(line: str) -> str:
    line = line.strip(PADDING)
    plain_words = sum(word.islower() and len(word) > 1 for word in line.split())
    if (
        len(line) > MOST_LETTERS
        or ": " in line
        or plain_words > MOST_PLAIN_WORDS
        or line.endswith((".", "!", "?", "”"))
    ):
        return ""
    title = " ".join(_TRIMMINGS.sub("", _mended(line.lstrip(f" {labels.DASH}"))).split())
    usable = re.search(r"[^\W\d]", title) and labels.bare(title) not in ("name", "profile", "characteristics")
    return title if usable and title.count("(") == title.count(")") else ""


def _mended(name: str) -> str:
    """Small capitals come out of a PDF as `o rCs`."""
    return _LONE_LETTER.sub(r"\1", name).title() if _SMALL_CAPITALS.match(name) else name


def unique(names: list[str]) -> list[str]:
    """A number tells apart those who share a name, or have none."""
    printed, used, found = {slug(name) for name in names}, set(), []
    counts: dict[str, int] = {}
    for name in names:
        new = name
        while not new or slug(new) in used or (new != name and slug(new) in printed):
            counts[name] = counts.get(name, bool(name)) + 1
            new = f"{name or 'Unnamed'} {counts[name]}"
        used.add(slug(new))
        found.append(new)
    return found
