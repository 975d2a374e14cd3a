"""What may happen at any moment: fortune, edits, arrivals, new phases and rulings."""

from wfrp_phases.combat import dice
from wfrp_phases.combat.notes import Refused
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.combat.steps import Edit, Step
from wfrp_phases.combat.transition import transition
from wfrp_phases.formats.profile_checks import MOST_WOUNDS
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.records import plain, read
from wfrp_phases.views.tracker import entry
from wfrp_phases.views.tracker.desk import Desk, Tap
from wfrp_phases.views.typed import typed_number


def boost(desk: Desk, tap: Tap) -> None:
    """`boost:WHO` rolls the fortune die, and `boost:WHO:DIE:PHASE` raises an action by it."""
    number, *chosen = map(int, tap.argument.split(":"))
    if chosen:
        _play(desk, Step("fortune", desk.fight.fighters[number].name, roll=chosen[0], action=chosen[1]))
    else:
        desk.open("fortune", f"{number}:{dice.roll(desk.book.numbers.fortune_die, desk.rng)}")


def rerollable(desk: Desk) -> Step | None:
    """The last step, if it is a failed test that fortune could re-roll."""
    history = desk.saved.history
    step = history.steps[-1] if history and history.steps else None
    if not (history and step and step.roll and step.reroll is None and step.do != "fortune"):
        return None
    if not history.fight.named(step.who).fortune:
        return None
    try:
        _, events = transition(history.after(len(history.steps) - 1), step._replace(reroll="fail", anyway=False))
    except Refused:
        return None
    return step if any(each.rule == "fortune-reroll" for each in events) else None


def reroll(desk: Desk, tap: Tap) -> None:
    if step := rerollable(desk):
        roll = tap.argument or tap["reroll"] or dice.roll(desk.book.numbers.test_die, desk.rng)
        desk.play(read(Step, plain(step) | {"reroll": roll}), amends=True)


def felled(desk: Desk) -> Step | None:
    """The last step, if its Wounds put someone out."""
    steps = desk.saved.history.steps[-1:] if desk.saved.history else []
    return next((each for each in steps if (each.wounds or each.damage) and desk.fight.named(each.who).out), None)


def fights_on(desk: Desk, tap: Tap) -> None:
    if step := felled(desk):
        desk.play(step._replace(fights_on=True), amends=True)


def nudge(desk: Desk, tap: Tap) -> None:
    fighter = _subject(desk)
    _play_on_sheet(
        desk, tap, Step("edit", fighter.name, set=Edit(wounds=max((fighter.wounds or 0) + int(tap.argument), 0)))
    )


def harm(desk: Desk, tap: Tap) -> None:
    lost = typed_number(tap["harm"], "Wounds", 0, MOST_WOUNDS)
    if lost is None:
        raise Unreadable("Type the Wounds lost first.")
    _play_on_sheet(desk, tap, Step("harm", _subject(desk).name, wounds=lost))


def condition(desk: Desk, tap: Tap) -> None:
    fighter = _subject(desk)
    if tap.argument in dict(fighter.conditions):
        _play_on_sheet(desk, tap, Step("recover", fighter.name, condition=tap.argument))
    else:
        _play_on_sheet(
            desk,
            tap,
            read(Step, {"do": "suffer", "who": fighter.name, "condition": tap.argument, "rounds": tap["rounds"]}),
        )


def state_values(fight: Fight, fighter: Fighter) -> dict[str, str]:
    """The text of each field that edits how a fighter stands. `edit` changes only what differs from these."""
    order = fighter.by_phase()
    return {
        "wounds": "" if fighter.wounds is None else str(fighter.wounds),
        "fortune": str(fighter.fortune),
        "attacks": str(fighter.attacks),
        "locked_through": str(fighter.lock if 0 < fighter.lock <= fight.phase else 0),
        "phases": ",".join(str(fighter.phases[nth]) for nth in order),
        "marks": ",".join(fighter.marks[nth] for nth in order),
        "engaged": ",".join(map(str, sorted(fighter.engaged))),
        "off_hand_used": "on" * bool(fighter.off_hand_used),
        "owes": "on" * bool(fighter.debt),
        "loaded": "on" * bool(fighter.kit.missile and not fighter.loading and not fighter.jammed),
    }


def edit(desk: Desk, tap: Tap) -> None:
    _play_on_sheet(desk, tap)


def out(desk: Desk, tap: Tap) -> None:
    fighter = _subject(desk)
    _play_on_sheet(desk, tap, Step("edit", fighter.name, set=Edit(out=not fighter.out)))


def _play_on_sheet(desk: Desk, tap: Tap, *steps: Step) -> None:
    """Whatever closes a combatant's sheet also saves what was typed on it."""
    change = _typed_edit(desk, tap)
    steps = (*steps,) if change == Edit() else (Step("edit", _subject(desk).name, set=change), *steps)
    if steps:
        _play(desk, *steps)
    desk.open()


def _typed_edit(desk: Desk, tap: Tap) -> Edit:
    from wfrp_phases.views.tracker.profile_form import read_profile

    fight = desk.ahead()
    fighter = fight.fighters[int(desk.about)]
    data: dict[str, object] = {}
    for field, was in state_values(fight, fighter).items():
        if (now := tap[f"e-{field}"]) != was:
            data[field] = bool(now) if field in ("off_hand_used", "owes", "loaded") else now
    if "engaged" in data:
        data["engaged"] = [each.name for each in fight.fighters if str(each.number) in tap["e-engaged"].split(",")]
    old = fighter.kit.profile
    new = read_profile(desk.book, tap, old)
    for field in set(Edit._fields) & set(Combatant._fields) - {"fortune"}:
        if getattr(new, field) != getattr(old, field):
            data[field] = plain(getattr(new, field))
    return read(Edit, data)


def remove(desk: Desk, tap: Tap) -> None:
    _play(desk, Step("remove", _subject(desk).name))


def arrive(desk: Desk, tap: Tap) -> None:
    """Brings in the drafts and those who are ticked. With `all`, everyone already here rolls new phases."""
    fight, steps = desk.fight, []
    # Typing someone's dice says that they arrive, as much as ticking them does.
    ticked = tap["coming"].split(",") + [
        str(each.number)
        for each in fight.fighters
        if tap[f"dice-{each.name}"] not in ("", " ".join(map(str, each.kit.profile.dice)))
    ]
    coming = [each for each in fight.fighters if each.presence != "here" and str(each.number) in ticked]
    here = sorted((each for each in fight.fighters if each.fighting), key=lambda each: each.rank)

    def rolled(profile: Combatant, field: str) -> tuple[int, ...]:
        typed = entry.phase_dice(desk.book, tap[f"{field}-{profile.name}"], profile.name, profile.actions)
        return typed or dice.phase_dice(desk.book, fight.ruled, desk.rng, profile.actions)

    order = [each.kit.profile for each in here]
    for profile in (*(each.kit.profile for each in coming), *desk.drafts):
        equals = [at for at, each in enumerate(order) if each.ag == profile.ag]
        order.insert(desk.rng.choice([*equals, len(order)]), profile)
        step = Step(
            "arrive", profile.name, order=tuple(each.name for each in order if equals and each.ag == profile.ag)
        )
        if profile.name not in fight.names:
            step = step._replace(combatant=profile)
        returning = profile.name in fight.names and fight.named(profile.name).presence == "gone"
        steps.append(step if returning else step._replace(dice=rolled(profile, "dice")))
    if tap.argument == "all" and here:
        tied = [
            each.name for each in dice.rolled_off(order, desk.rng) if sum(other.ag == each.ag for other in order) > 1
        ]
        steps.append(
            Step("new-phases", rolls={each.name: rolled(each.kit.profile, "dice") for each in here}, order=tuple(tied))
        )
    if not steps:
        raise Unreadable("Add someone, or tick who arrives.")
    _play(desk, *steps)
    desk.drafts = []


def ties(fight: Fight) -> list[list[Fighter]]:
    """Those who share an Agility, each group in the order that they act."""
    groups: dict[int, list[Fighter]] = {}
    for fighter in sorted((each for each in fight.fighters if each.fighting), key=lambda each: each.rank):
        groups.setdefault(fighter.rank[0], []).append(fighter)
    return [group for group in groups.values() if len(group) > 1]


def earlier(desk: Desk, tap: Tap) -> None:
    for group in ties(desk.fight):
        names = [each.name for each in group]
        for at, each in enumerate(group):
            if at and str(each.number) == tap.argument:
                names.insert(at - 1, names.pop(at))
                desk.play(Step("order", order=tuple(names)))
    desk.open("ties")


def ruling(desk: Desk, tap: Tap) -> None:
    switch, _, answer = tap.argument.partition(":")
    if desk.fight.ruled.answers().get(switch) != (answer == "yes"):
        desk.play(Step("ruling", rulings={switch: answer == "yes"}))
    desk.open("rulings")


def _subject(desk: Desk) -> Fighter:
    return desk.fight.fighters[int(desk.about)]


def _play(desk: Desk, first: Step, *rest: Step) -> None:
    """Plays at the phase on show."""
    desk.play(first._replace(phase=desk.phase()), *rest)
