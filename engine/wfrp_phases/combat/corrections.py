"""The GM's own steps: direct edits, conditions, removal and a change of ruling."""

from wfrp_phases.combat import conditions, ladder
from wfrp_phases.combat.actions import refit
from wfrp_phases.combat.notes import Refused, listed, note
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.state import Debt, Fight, Fighter, put
from wfrp_phases.combat.steps import Edit, Step


def edit(fight: Fight, step: Step) -> None:
    fighter, change = fight.named(step.who), step.set or Edit()
    given = {field: value for field, value in change._asdict().items() if value is not None}
    refit(fight, fighter, {field: given[field] for field in given if field in Combatant._fields})
    for field in ("wounds", "fortune", "attacks"):
        setattr(fighter, field, given.get(field, getattr(fighter, field)))
    if fighter.wounds is None:
        fighter.wounds = change.w
    if change.off_hand_used is not None:
        fighter.off_hand_used = fight.numbers.off_hand_parries * change.off_hand_used
    if change.loaded is not None and fighter.kit.missile:
        fighter.loading, fighter.jammed = 0 if change.loaded else fighter.kit.missile.reload, False
    if change.engaged is not None:
        conditions.disengage(fight, fighter)
        for foe in map(fight.named, change.engaged):
            if foe is not fighter and foe.fighting and fighter.fighting:
                conditions.engage(fighter, foe)
    _edit_actions(fighter, change)
    if change.out is not None:
        fighter.out = change.out
    if fighter.out:
        conditions.drop_out(fight, fighter)
    ladder.rebuild(fight)
    fight.tell(
        "gm-call.edited", who=fighter.name, what=listed([_described(*item) for item in given.items()] or ["nothing"])
    )


def remove(fight: Fight, step: Step) -> None:
    fighter = fight.named(step.who)
    if fighter.presence != "here":
        raise Refused(note("new-phases.absent", who=fighter.name))
    fighter.presence = "gone"
    conditions.drop_out(fight, fighter)
    ladder.rebuild(fight)
    fight.tell("gm-call.removed", who=fighter.name)


def suffer(fight: Fight, step: Step) -> None:
    conditions.begin(fight, fight.named(step.who), step.condition, step.rounds)


def recover(fight: Fight, step: Step) -> None:
    conditions.end(fight, fight.named(step.who), step.condition)


def change_rulings(fight: Fight, step: Step) -> None:
    """Applies from here on. What has happened stands."""
    fight.ruled = fight.ruled.with_answers(step.rulings)
    for ruling, answer in step.rulings.items():
        fight.tell("gm-call.ruled", rule=ruling, answer="yes" if answer else "no")


def _edit_actions(fighter: Fighter, change: Edit) -> None:
    if (change.phases or change.marks or change.owes) and not fighter.phases:
        raise Refused(note("phase-roll.no-dice", who=fighter.name))
    for at, nth in enumerate(fighter.by_phase()):
        if change.marks and change.marks[at] != fighter.marks[nth]:
            fighter.mark(nth, change.marks[at])
            fighter.uses = put(fighter.uses, nth, "")
        if change.phases:
            fighter.phases = put(fighter.phases, nth, change.phases[at])
            fighter.standing = put(
                fighter.standing, nth, fighter.standing[nth] if fighter.rerolled else change.phases[at]
            )
    if fighter.actions_left == len(fighter.marks):
        fighter.pursuit = None
    if change.locked_through is not None:
        fighter.lock = change.locked_through
    if change.owes is not None and change.owes != bool(fighter.debt):
        top = max(fighter.standing, default=0)
        fighter.debt = Debt(fighter.standing.index(top), top, True, "parry", "melee") if change.owes else None


def _described(field: str, value: object) -> str:
    name = field.replace("_", " ") if len(field) > 3 or field == "out" else field.upper().replace("AG", "Ag")
    if isinstance(value, bool):
        return name if value else f"not {name}"
    if isinstance(value, tuple):
        value = getattr(value, "name", None) or "/".join(map(str, value)) or "none"
    return f"{name} {value}"
