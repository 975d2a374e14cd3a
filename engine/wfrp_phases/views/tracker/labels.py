"""A few words for each move, as on the undo button. A hidden card stays hidden."""

from wfrp_phases.combat.steps import Step
from wfrp_phases.formats.saved_fight import Move
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import read

_LABELS = {
    "attack": "{who} attacks {target}",
    "shoot": "{who} shoots {target}",
    "feint": "{who} feints",
    "aim": "{who} aims",
    "move": "{who} moves",
    "reload": "{who} reloads",
    "other": "{who} acts",
    "parry": "{who} parries",
    "riposte": "{who} ripostes",
    "dodge": "{who} dodges",
    "counter": "{who} counters",
    "parting-blow": "{who}’s parting blow",
    "declare": "{who} declares",
    "take": "{who} is hit",
    "harm": "{who} is hurt",
    "hold": "{who} holds",
    "pass": "{who} skips",
    "wait": "Move on",
    "fortune": "{who} spends fortune",
    "arrive": "{who} arrives",
    "new-phases": "New phases",
    "order": "Tie order",
    "edit": "Edit {who}",
    "remove": "Remove {who}",
    "suffer": "{who}: {condition}",
    "recover": "{who} recovers",
    "ruling": "Change a ruling",
}


def _step_label(book: Rulebook, step: Step) -> str:
    if step.do == "wait" and step.round:
        return f"Start round {step.round}"
    do = "attack" if step.hidden else step.do
    wording = _LABELS.get(do, "{who}: {title}")
    title = book.rules[do].title.lower() if do in book.rules else do
    return wording.format(who=step.who, target=step.target, condition=step.condition, title=title).strip()


def move_label(book: Rulebook, move: Move) -> str:
    if not move.steps:
        return move.label
    try:
        step = read(Step, move.steps[0])
    except Unreadable:  # an undone move is not checked until it is redone
        return "A damaged step"
    if move.amends:
        return f"{step.who} {'fights on' if step.fights_on else 're-rolls'}"
    return _step_label(book, step)
