"""The Swift talents: one more action for a round spent on one pursuit."""

from wfrp_phases.combat.state import Fighter


def record(fighter: Fighter, pursuit: str) -> None:
    """Notes what a rolled action went on. `pursuit` is empty for one that no Swift talent counts."""
    if fighter.kit.swifts:
        fighter.pursuit = pursuit if fighter.pursuit in (None, pursuit) else ""


def on_track(fighter: Fighter) -> list[str]:
    """The Swift talents that this round's actions have not ruled out."""
    if fighter.swift_gone or "lost" in fighter.marks or not fighter.marks or not fighter.fighting:
        return []
    return [talent for talent, swift in fighter.kit.swifts.items() if fighter.pursuit in (None, swift.earned_by)]


def earned(fighter: Fighter, phase: int) -> str:
    """The talent whose action a fighter has earned for this phase, else an empty text (the-other-two)."""
    if fighter.pursuit and not (fighter.swift_gone or fighter.unable or fighter.actions_left):
        for talent in on_track(fighter):
            if fighter.kit.swifts[talent].phase == phase:
                return talent
    return ""
