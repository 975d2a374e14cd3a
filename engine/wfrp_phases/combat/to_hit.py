"""The target number of any blow."""

from wfrp_phases.combat.kit import Arm, Parts
from wfrp_phases.combat.rolls import Needs, with_weapon
from wfrp_phases.combat.state import Fight, Fighter


def to_hit(fight: Fight, attacker: Fighter, victim: Fighter | None, arm: Arm, modifiers: Parts, chosen: int) -> Needs:
    """Adds the weapon, and both fighters' conditions, to the `modifiers` of one kind of blow."""
    profile, shot = attacker.kit.profile, bool(arm.weapon.range)
    modifiers += arm.attack + fight.plight(attacker, "attack")
    if victim:
        field = "shots_against" if shot else "melee_against"
        modifiers += fight.plight(victim, field) + (() if victim.unable else victim.kit.against[field])
    return with_weapon(fight, "BS" if shot else "WS", profile.bs if shot else profile.ws, arm, modifiers, chosen)
