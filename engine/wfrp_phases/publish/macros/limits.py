"""The limits on what people may open, as the guides state them."""

from wfrp_phases.formats import profile_checks, step_checks
from wfrp_phases.publish.macros.here import Here
from wfrp_phases.rulebook import document, yaml_tree

__all__ = ["limits"]


def limits(here: Here) -> list[tuple[str, str]]:
    counts = {
        "Combatants": profile_checks.MOST_COMBATANTS,
        "Steps": profile_checks.MOST_STEPS,
        "Rounds": step_checks.MOST_ROUNDS,
        "Wounds": profile_checks.MOST_WOUNDS,
        "Any other number in a profile": profile_checks.MOST_NUMBER,
        "Letters in a name": profile_checks.MOST_NAME,
        "Lines, commas and brackets in all": document.MOST_VALUES,
        "Levels of nesting": yaml_tree.MOST_DEPTH,
        "Values that YAML aliases stand for": yaml_tree.MOST_ALIASED,
    }
    size = ("A file, or a link once unpacked", f"{document.MOST_BYTES // 1_000_000} MB")
    return [size, *((what, f"{most:,}") for what, most in counts.items())]
