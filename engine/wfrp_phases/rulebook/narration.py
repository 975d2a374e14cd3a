"""What the engine says, with a table's rewordings."""

from string import Formatter

from wfrp_phases.rulebook.errors import Unreadable, unknown
from wfrp_phases.rulebook.layers import Layers


def narration_of(layers: Layers) -> dict[str, str]:
    """The words of each saying, keyed `rule-id.saying`."""
    narration: dict[str, str] = {}
    facts: dict[str, set[str]] = {}
    for (rule, saying, words, reworded), origin in layers.sayings:
        key = f"{rule}.{saying}"
        with origin.at():
            if rule not in layers.drafts:
                raise unknown("rule", rule, layers.drafts)
            if not reworded and key in facts:
                raise Unreadable(f"The saying “{key}” is repeated.")
            if reworded and key not in facts:
                raise unknown("saying", key, facts)
            for fact in sorted(_facts(words) - facts.setdefault(key, _facts(words))):
                raise unknown("fact", fact, sorted(facts[key]))
        narration[key] = words
    return narration


def _facts(words: str) -> set[str]:
    """Each fact as it is written, format included: a rewording must not ask text for a number's format."""
    try:
        parts = list(Formatter().parse(words))
    except ValueError:
        raise Unreadable("A brace here has no partner.") from None
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{form}" if form else "")
        for _, name, form, conversion in parts
        if name is not None
    }
