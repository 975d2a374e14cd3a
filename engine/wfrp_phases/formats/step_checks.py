"""Vetting a step that comes from outside: its fields, its names and its dice."""

from typing import Any

from wfrp_phases.combat.kit import rule_id
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.steps import Edit, Step
from wfrp_phases.formats import profile_checks as checks
from wfrp_phases.formats.profile_checks import Roster, face, within
from wfrp_phases.rulebook.errors import Place, Unreadable, quoted, unknown
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.rulebook.records import slug

MOST_ROUNDS = 100_000
MOST_PHASE = 100_000

_ANY_STEP = ("do", "round", "phase", "anyway", "say", "expect")
_TEST = "roll reroll modifier"
FIELDS = {
    "parry": f"who! pay {_TEST}",
    "riposte": f"who! pay {_TEST} attack_roll",
    "dodge": f"who! pay {_TEST} move to",
    "counter": f"who! target {_TEST}",
    "parting-blow": f"who! target {_TEST}",
    "declare": "who! response! pay",
    "take": "who! wounds damage fury more added location fights_on",
    "harm": "who! wounds! fights_on",
    "hold": "who!",
    "pass": "who! pay",
    "wait": "who",
    "fortune": "who! roll! action!",
    "arrive": "who combatant dice order",
    "new-phases": "rolls! order",
    "order": "order!",
    "edit": "who! set!",
    "remove": "who!",
    "suffer": "who! condition! rounds",
    "recover": "who! condition!",
    "ruling": "rulings!",
}
"""The fields of each step that is not an action. Those marked ! are required."""
MECHANIC_FIELDS = {
    "strike": f"target {_TEST} hidden with_off_hand",
    "feint": f"target {_TEST} hidden",
    "shoot": f"target {_TEST}",
    "aim": "target",
    "move": "move to dodge",
    "disengage": "move",
    "manoeuvre": f"target {_TEST} against",
    "ready": "weapon off_hand",
    "channel": _TEST,
    "cast": "target roll dice casting_number modifier actions",
}
"""An action takes `who`, `pay` and the fields of its mechanic."""

_RANGES = {
    "round": (1, MOST_ROUNDS),
    "rounds": (1, MOST_ROUNDS),
    "phase": (1, MOST_PHASE),
    "action": (1, MOST_PHASE),
    "wounds": (0, checks.MOST_WOUNDS),
    "move": (0, checks.MOST_NUMBER),
    "modifier": (-checks.MOST_NUMBER, checks.MOST_NUMBER),
    "casting_number": (1, checks.MOST_NUMBER),
    "actions": (1, checks.MOST_NUMBER),
}
_DEFAULTS = tuple(Step(""))


def checked_step(step: Step, roster: Roster, place: Place = ()) -> Step:
    """The step with its names and dice in their one spelling. An arrival joins the roster."""
    book = roster.book
    do = slug(step.do)
    do = do if do in FIELDS or do in book.actions else book.aliases.get(do, do)
    given = {field: value for field, value, blank in zip(Step._fields, step, _DEFAULTS, strict=True) if value != blank}
    _check_fields(book, do, step.do, given, place)
    changes: dict[str, Any] = {"do": do}
    if step.combatant:  # first, since the step's other fields may name the newcomer
        changes["combatant"] = roster.add(step.combatant, (*place, "combatant"))
        changes["who"] = changes["combatant"].name
    elif do == "arrive" and not step.who:
        raise Unreadable("An arrival needs “who”, or a new “combatant”.", place)
    for field, value in given.items():
        if field not in changes:
            changes[field] = _checked(
                field, value, step._replace(**changes) if field in _BY_WHO else step, do, roster, place
            )
    if step.damage and step.wounds is not None:
        raise Unreadable("Give “wounds” or “damage”, not both.", place)
    if do in ("fortune", "cast") and isinstance(step.roll, int) != (do == "fortune") and step.roll is not None:
        wanted = "the number on the die" if do == "fortune" else "pass or fail. Its numbers go in “dice”"
        raise Unreadable(f"The roll for {quoted(do)} must be {wanted}.", (*place, "roll"))
    return step._replace(**changes)


_BY_WHO = ("dice", "weapon", "off_hand", "set")


def _check_fields(book: Rulebook, do: str, typed: str, given: dict[str, Any], place: Place) -> None:
    if do in FIELDS:
        fields = FIELDS[do].split()
        if given.get("pay") == "held" and do != "pass":
            raise Unreadable("A defence cannot choose its action. With “pay: action”, a held one pays first.", place)
    elif do in book.actions:
        fields = ["who!", "pay", *MECHANIC_FIELDS.get(book.actions[do].mechanic, "").split()]
        if given.get("pay") == "off-hand" or given.get("to") == "flank":
            raise Unreadable(
                f"{quoted(given.get('to') or given['pay'])} belongs to a defence, not to {quoted(do)}.", place
            )
    else:
        raise unknown("step", typed, (*book.actions, *FIELDS), (*place, "do"))
    for field in fields:
        if field.endswith("!") and field[:-1] not in given:
            raise Unreadable(f"{quoted(do)} needs {quoted(field[:-1])}.", place)
    for field in given:
        if field not in fields and f"{field}!" not in fields and field not in _ANY_STEP:
            takes = ", ".join(each.rstrip("!") for each in fields)
            raise Unreadable(f"{quoted(do)} takes no {quoted(field)}. Its fields are: {takes}.", (*place, field))


def _checked(field: str, value: Any, step: Step, do: str, roster: Roster, place: Place) -> object:
    book, numbers, at = roster.book, roster.book.numbers, (*place, field)
    match field:
        case "who" | "target":
            return roster.find(value, at).name
        case "roll" | "reroll" | "attack_roll" | "against" | "dodge" | "fury" if isinstance(value, int):
            return face(value, numbers.fortune_die if do == "fortune" else numbers.test_die, at)
        case "damage" | "more" | "added":
            return tuple(face(die, numbers.damage_die, at) for die in value)
        case "dice" if do == "arrive":
            return checks.checked_phase_dice(book, value, roster.find(step.who, at).actions, at)
        case "dice":
            return tuple(face(die, numbers.casting_die, at) for die in value)
        case "rolls":
            profiles = [roster.find(name, (*at, name)) for name in value]
            _once([profile.name for profile in profiles], at)
            return {
                p.name: _new_dice(book, p, dice, (*at, p.name))
                for p, dice in zip(profiles, value.values(), strict=True)
            }
        case "order":
            return _once([roster.find(name, at).name for name in value], at)
        case "rulings":
            return checks.checked_rulings(book, value, at)
        case "condition":
            return rule_id(book, book.conditions, "condition", value, at)
        case "location":
            names = {slug(location.name): location.name for location in book.locations}
            if slug(value) not in names:
                raise unknown("location", value, names.values(), at)
            return names[slug(value)]
        case "weapon" | "off_hand":
            _checked_edit(Edit(**{field: value}), roster.find(step.who, at), roster, place)
        case "set":
            return _checked_edit(value, roster.find(step.who, at), roster, at)
        case "expect":
            standings = {roster.find(name, (*at, "combatants", name)).name: s for name, s in value.combatants.items()}
            return value._replace(combatants=standings)
        case _ if field in _RANGES:
            within(value, *_RANGES[field], at)
    return value


def _new_dice(book: Rulebook, profile: Combatant, dice: tuple[int, ...], place: Place) -> tuple[int, ...]:
    if not dice:
        raise Unreadable(f"{quoted(profile.name)} has no dice.", place)
    return checks.checked_phase_dice(book, dice, profile.actions, place)


def _once(names: list[str], place: Place) -> tuple[str, ...]:
    if len(set(names)) < len(names):
        repeated = next(name for name in names if names.count(name) > 1)
        raise Unreadable(f"The name {quoted(repeated)} is repeated.", place)
    return tuple(names)


def _checked_edit(edit: Edit, profile: Combatant, roster: Roster, place: Place) -> Edit:
    checks.check_numbers(edit, place)
    given = {field: value for field, value in edit._asdict().items() if value is not None}
    checks.check_kit(roster.book, profile._replace(**{f: given[f] for f in given if f in Combatant._fields}), place)
    within(edit.wounds, 0, checks.MOST_WOUNDS, (*place, "wounds"))
    within(edit.attacks, 0, checks.MOST_NUMBER, (*place, "attacks"))
    within(edit.locked_through, 0, MOST_PHASE, (*place, "locked_through"))
    for phase in edit.phases or ():
        within(phase, 1, MOST_PHASE, (*place, "phases"))
    count = profile.actions or roster.book.numbers.actions_per_round
    for field in ("phases", "marks"):
        if field in given and len(given[field]) != count:
            raise Unreadable(f"{quoted(field)} needs {count} values, one for each action.", (*place, field))
    engaged = edit.engaged and tuple(roster.find(name, (*place, "engaged")).name for name in edit.engaged)
    return edit._replace(engaged=engaged, side=edit.side and roster.side(edit.side))
