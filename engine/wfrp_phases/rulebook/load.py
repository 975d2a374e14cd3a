"""A folder of YAML as a checked `Rulebook`."""

import hashlib
import json
from pathlib import Path
from typing import Any

from wfrp_phases.rulebook.checks import SWITCHES, check
from wfrp_phases.rulebook.layers import Layers
from wfrp_phases.rulebook.mechanics import Numbers, Switches
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.narration import narration_of
from wfrp_phases.rulebook.records import plain, slug
from wfrp_phases.rulebook.rule_file import RuleEntry
from wfrp_phases.rulebook.wording import Wording

_TABLES = {
    "actions": "action",
    "talents": "talent",
    "skills": "skill",
    "weapons": "weapon",
    "qualities": "quality",
    "conditions": "condition",
    "modifiers": "modifier",
}


def load_rulebook(folder: Path) -> Rulebook:
    """Our rules with each table's own laid over them, or `Unreadable` with the file and line of the first fault."""
    layers = Layers(folder)
    check(layers)
    entries = {id: draft.entry for id, draft in layers.drafts.items()}
    defaults = {id: entry.ruling.default for id, entry in entries.items() if entry.ruling}
    mechanics: dict[str, Any] = {
        "numbers": Numbers(**{name: n for entry in entries.values() for name, n in (entry.numbers or {}).items()}),
        "switches": Switches(*(bool(defaults[id]) for id in SWITCHES)),
        "locations": next(entry.locations for entry in entries.values() if entry.locations),
    }
    for table, block in _TABLES.items():
        mechanics[table] = {id: _by_id(getattr(entry, block)) for id, entry in entries.items() if getattr(entry, block)}
    wording = Wording(layers)
    return Rulebook(
        fingerprint=hashlib.sha256(json.dumps(plain(mechanics), sort_keys=True).encode()).hexdigest()[:16],
        rules=wording.rules(),
        aliases=_aliases(entries),
        inert=frozenset(layers.inert),
        narration=narration_of(layers),
        foes={name: foe.value for name, foe in layers.foes.items()},
        sources=wording.sources(),
        chapters=wording.chapters(),
        terms=wording.terms(),
        **mechanics,
    )


def _by_id(value: Any) -> Any:
    """A block with every name in it as an id. All the text in a block is the name of something."""
    if isinstance(value, tuple):
        items = map(_by_id, value)
        return type(value)(*items) if hasattr(value, "_fields") else tuple(items)
    return slug(value) if isinstance(value, str) else value


def _aliases(entries: dict[str, RuleEntry]) -> dict[str, str]:
    """Of two that share a name, the later here wins."""
    mechanical = [entry for entry in entries.values() if any(getattr(entry, block) for block in _TABLES.values())]
    names = [(entry.title, id) for id, entry in entries.items()]
    names += [(alias, id) for id, entry in entries.items() for alias in entry.aliases]
    names += [(entry.title, entry.id) for entry in mechanical]
    return {slug(name): id for name, id in [*names, *((id, id) for id in entries)]}
