import random
import re
from contextlib import suppress

import pytest

from formats import stat_samples as samples
from wfrp_phases.formats.fight_file import fight_from
from wfrp_phases.formats.statblocks import read_blocks
from wfrp_phases.rulebook.errors import Unreadable

ORCS = samples.layouts(samples.ORC_MAIN, samples.ORC_SECONDARY)
TEXTS = [f"Orc\n{text}{samples.LISTS}" for text in ORCS.values()]
TEXTS += ['Name,WS,Ag,Weapons,Head\n"Orc, big",36,32,"Claws (SB+1)",1\n', "|Orc|Imp\nWS|36|25\nS|41|22\nAg|32|38\n"]
SCRAPS = [
    *'\n\t|,;:"()[]*+-—%=/\0\ud800٣²İ',
    "\n\n",
    "Current",
    "Name:",
    " or ",
    "[tr]",
    "9" * 5000,
    "WS",
    "Ag 3",
    " 7 ",
]


def mangled(dice):
    words = re.split(r"(\W)", "".join(dice.choices(TEXTS, k=dice.randint(1, 3))))
    for _ in range(dice.randint(1, 8)):
        at = dice.randrange(len(words) + 1)
        scrap = dice.choice([[], [dice.choice(SCRAPS)], words[dice.randrange(at + 1) :][:9]])
        words[at : at + dice.choice([0, 1, 1, 5, 40])] = scrap
    return "".join(words)


@pytest.mark.parametrize("seed", range(4))
def test_mangled_text_gives_blocks_or_a_refusal(book, seed):
    dice, read = random.Random(seed), 0
    for _ in range(200):
        text = mangled(dice)
        try:
            entries = [block.entry for block in read_blocks(text, book)]
        except Unreadable as refusal:
            assert 1 <= refusal.line <= text.count("\n") + 1
        else:
            assert fight_from({"combatants": entries}, book).combatants
            read += 1
    assert 0 < read < 200


@pytest.mark.parametrize("layout", ORCS)
def test_a_lost_value_never_shifts_the_others(book, layout):
    text = ORCS[layout]
    for number in re.finditer(r"\d+%?", text):
        with suppress(Unreadable):
            for block in read_blocks(text[: number.start()] + text[number.end() :], book):
                assert block.entry.items() - {("name", block.combatant.name)} <= samples.ORC.items(), number
