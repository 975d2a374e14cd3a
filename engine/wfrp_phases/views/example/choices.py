"""What the reader may choose at a step, and the step that comes of it."""

from typing import Any, get_args

from wfrp_phases.combat import options, turns
from wfrp_phases.combat.setup import Tactic
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.combat.steps import Step
from wfrp_phases.formats.step_checks import MECHANIC_FIELDS
from wfrp_phases.views.changes import Changes
from wfrp_phases.views.example.exchanges import DEFENCES

ANSWERS = {
    "parry": ("Parry", Step("parry")),
    "parry-action": ("Parry with an action", Step("parry", pay="action")),
    "parry-fortune": ("Parry with fortune", Step("parry", pay="fortune")),
    "riposte": ("Riposte", Step("riposte")),
    "dodge": ("Dodge aside", Step("dodge")),
    "dodge-away": ("Dodge away", Step("dodge", to="away")),
    "dodge-flank": ("Dodge to the flank", Step("dodge", to="flank")),
    "take": ("Take the blow", Step("take")),
}
_DECLARED = {"none": "take", "counter": "dodge-flank"}


def chosen(fight: Fight, step: Step, key: str, changes: Changes) -> Step:
    """`step` as the reader has it. `fight` is at the step's own phase."""
    if step.who not in fight.names:
        return step
    fighter, name, label = fight.named(step.who), f"{key}-do", f"{step.who}’s choice"
    if step.do in (*DEFENCES, "take"):
        usual, answers = _answer_key(step), _answers(fight, fighter, step)
        choice = changes.choice(name, label, answers, usual if usual in answers else next(iter(answers)))
        return step if choice == usual else ANSWERS[choice][1]._replace(who=step.who, roll=step.roll)
    if step.do == "declare":
        responses = {each: each.capitalize() for each in get_args(Tactic)}
        responses |= {"none": "No defence", "counter": "Dodge and counter"}
        return step._replace(response=changes.choice(name, label, responses, step.response or "none"))  # type: ignore[arg-type]
    if step.do == "counter":
        choice = changes.choice(name, label, {"counter": "Counter", "wait": "Hold back"}, "counter")
        return step if choice == "counter" else Step("wait", step.who)
    if step.do == "wait" and fighter.fighting and turns.due(fight, fighter) is not None:
        step = _unscripted(fight, fighter)
    if step.do in fight.book.actions or step.do in ("hold", "pass"):
        return _as_action(fight, fighter, step, changes.choice(name, label, _actions(fight, fighter, step), step.do))
    return step


def second_best(fight: Fight, refused: Step) -> Step | None:
    """A plainer defence with the same roll, for one that the rules have just refused."""
    plainer = Step("dodge" if refused.do == "dodge" else "parry", refused.who, roll=refused.roll)
    return None if options.defence_option(fight, fight.named(refused.who), plainer).bar else plainer


def _answer_key(step: Step) -> str:
    detail = f"{step.do}-{step.to or step.pay}"
    return detail if detail in ANSWERS else step.do


def _answers(fight: Fight, fighter: Fighter, step: Step) -> dict[str, str]:
    """Those that the rules refuse are offered too, so that the reader can learn why."""
    blow = fight.blow
    if blow and blow.stage != "open":
        keys = [_answer_key(step)]
    elif blow and blow.declared:
        bound = _DECLARED.get(blow.declared)
        keys = [bound] if bound else [key for key in ANSWERS if key.startswith(blow.declared)]
    else:
        keys = list(ANSWERS)
    idle = {"parry-action": not fighter.kit.off_hand_parries, "parry-fortune": not fighter.fortune}
    return {key: ANSWERS[key][0] for key in keys if not idle.get(key) or key == _answer_key(step)}


def _unscripted(fight: Fight, fighter: Fighter) -> Step:
    """A use for an action that the story as written had no need to spend."""
    attack = Step("attack", fighter.name, target=_foe(fight, fighter))
    if fighter.engaged and "attack" in fight.book.actions and not options.action_option(fight, fighter, attack).bar:
        return attack
    return Step("hold", fighter.name)


def _actions(fight: Fight, fighter: Fighter, step: Step) -> dict[str, str]:
    kit = fighter.kit
    suits = {"shoot": kit.missile, "reload": kit.missile, "channel": kit.profile.mag, "cast": kit.profile.mag}
    suits |= {"ready": None, "manoeuvre": None}  # these need more than a roll
    offered = {
        each: fight.book.rules[each].title
        for each, action in fight.book.actions.items()
        if each == step.do or (suits.get(action.mechanic, True) and not action.ends)
    }
    return {**offered, "hold": "Hold", "pass": "Do nothing"}


def _as_action(fight: Fight, fighter: Fighter, step: Step, do: str) -> Step:
    if do == step.do:
        return step
    fields = MECHANIC_FIELDS.get(fight.book.actions[do].mechanic, "").split() if do in fight.book.actions else []
    kept: dict[str, Any] = {field: getattr(step, field) for field in ("roll", "hidden") if field in fields}
    if "target" in fields:
        kept["target"] = step.target or _foe(fight, fighter)
    if "casting_number" in fields:
        kept["roll"] = None
    return Step(do, step.who, **kept)


def _foe(fight: Fight, fighter: Fighter) -> str:
    foes = [each for each in fight.fighters if each.fighting and each.kit.side != fighter.kit.side]
    return min(foes, key=lambda foe: foe.number not in fighter.engaged).name if foes else ""
