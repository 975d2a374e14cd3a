"""The public summary of a fight: what `play --json` prints, examples expect and saved fights keep."""

from typing import Any

from wfrp_phases.combat.ladder import current_phase
from wfrp_phases.combat.state import SWIFT, Fight, Fighter
from wfrp_phases.combat.steps import Standing


def standing(fight: Fight, fighter: Fighter) -> Standing:
    phases = tuple(sorted(fighter.phases, reverse=True))
    return Standing(fighter.wounds, fighter.fortune, phases, fighter.actions_left, fight.locked(fighter), fighter.out)


def summary(fight: Fight) -> dict[str, Any]:
    """Plain JSON data. The unused actions of the fallen have vanished from `order`."""
    order = []
    for slot in fight.ladder:
        fighter = fight.fighters[slot.who]
        if slot.nth != SWIFT and not (fighter.out and fighter.marks[slot.nth] == "lost"):
            order.append({"phase": slot.phase, "who": fighter.name})
    combatants = {}
    for fighter in fight.fighters:
        if fighter.presence == "here":
            now = standing(fight, fighter)
            combatants[fighter.name] = {**now._asdict(), "phases": list(now.phases or ())}
    return {"round": fight.round, "phase": current_phase(fight), "order": order, "combatants": combatants}
