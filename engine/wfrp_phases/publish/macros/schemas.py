"""The JSON Schemas that give an editor completion in rule files and fight files."""

import json

from wfrp_phases.combat.setup import Combatant
from wfrp_phases.formats.fight_file import FightFile
from wfrp_phases.formats.step_checks import FIELDS
from wfrp_phases.publish.macros.here import Here
from wfrp_phases.rulebook.mechanics import Numbers, Switches
from wfrp_phases.rulebook.rule_file import RuleFile
from wfrp_phases.rulebook.schema import SchemaWriter


def files(here: Here) -> dict[str, str]:
    book = here.book
    sections = [id for chapter in book.chapters.values() for id in chapter.sections]
    names = {
        "replaces": list(book.rules),
        "affects": list(book.rules),
        "section": sections,
        "allows": list(book.actions),
        "do": [*book.actions, *FIELDS],
        "qualities": list(book.qualities),
        "weapon": list(book.weapons),
        "off_hand": list(book.weapons),
        "skills": list(book.skills),
        "talents": list(book.talents),
        "conditions": list(book.conditions),
    }
    # A rule that replaces another gives only what changes, so nothing in a rule file is required.
    rules = SchemaWriter(names, {"numbers": Numbers, "foes": tuple[Combatant, ...]}, partial=(RuleFile,))
    fights = SchemaWriter(names, {"rulings": Switches}, partial=(Switches,))
    schemas = {"rules": rules.document(RuleFile, "Rule file"), "fight": fights.document(FightFile, "Fight file")}
    return {f"schemas/{name}.json": json.dumps(each, ensure_ascii=False, indent=1) for name, each in schemas.items()}
