"""However a rule file is mangled, it loads or is refused with a file and a line."""

import random

import pytest

from harness.rule_folders import guide_files, rules_with
from wfrp_phases.formats.foes import check_foes
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.layers import rule_files
from wfrp_phases.rulebook.load import load_rulebook

ROUNDS = 40
VALUES = ["", "0", "-1", "99999999999", "no", "[]", "{}", "[[a]]", "{a: {b: c}}", "'{'", "'{x:/}'", "'[a]()'", "~"]
VALUES += ["parry", "default", "*a", "é", "'[a](term:)'", "[{}]", "[1, a]"]
KEYS = ["id", "replaces", "text", "numbers", "weapon", "ruling", "section", "source", "beside", "rules", "locations"]


def mangled(text, dice):
    lines = text.splitlines()
    at = dice.choice([at for at, line in enumerate(lines) if ":" in line])
    key, _, value = lines[at].partition(":")
    indent = key[: len(key) - len(key.lstrip(" -"))]
    cut = dice.randrange(len(lines[at]))
    lines[at] = dice.choice(
        [
            f"{key}: {dice.choice(VALUES)}",
            f"{lines[at].rpartition(':')[0]}: {dice.choice(VALUES)}{'}' * lines[at].count('{')}",
            f"{indent}{dice.choice(KEYS)}:{value}",
            f"{lines[at]}\n{' ' * len(indent)}{dice.choice(KEYS)}: {dice.choice(VALUES)}",
            lines[at][:cut] + dice.choice('{}[]:-&*!|#"\t\0 ') + lines[at][cut + 1 :],
            "",
        ]
    )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(4))
def test_a_mangled_file_loads_or_is_refused_clearly(tmp_path, seed):
    dice, refused = random.Random(seed), 0
    rules = rules_with(tmp_path, guide_files())
    files = [path for path, table in rule_files(rules) for _ in range(5 if table else 1)]
    for _ in range(ROUNDS):
        file = dice.choice(files)
        whole = file.read_text("utf-8")
        file.write_text(text := mangled(whole, dice), "utf-8")
        try:
            check_foes(load_rulebook(rules), rules)
        except Unreadable as fault:
            refused += 1
            assert fault.file, text
            assert fault.line or fault.cause.startswith("No rule sets"), text
        file.write_text(whole, "utf-8")
    assert refused > ROUNDS / 2
