"""Taking an action: one function for each mechanic that an action in the rules can name."""

from collections import Counter
from collections.abc import Callable

from wfrp_phases.combat import attacks, conditions, turns
from wfrp_phases.combat.kit import Kit
from wfrp_phases.combat.notes import Refused, known, listed, note
from wfrp_phases.combat.rolls import Needs, resolve, shown
from wfrp_phases.combat.state import Begun, Fight, Fighter, Leaving
from wfrp_phases.combat.steps import Step


def act(fight: Fight, step: Step) -> None:
    fighter, action = fight.named(step.who), fight.book.actions[step.do]
    if is_free(fight, fighter, step.do):
        fighter.readies += 1
        _ready(fight, fighter, step)
        return
    if fight.leaving and attacks.is_parting_blow(fight, fighter, step):
        attacks.parting_blow(fight, step._replace(do="parting-blow"))
        return
    nth = turns.claim(fight, fighter, step.pay)
    fight.forbid(turns.bar(fight, fighter, nth, step.do))
    done, count, length = turns.progress(fight, fighter, nth, step.do, step.actions)
    turns.spend(fight, fighter, nth, step.do, count)
    done += count
    if done < length and (step.roll is not None or step.dice):
        fight.forbid(note("full-action-ends-on-second.too-soon", who=fighter.name, rule=step.do, length=length))
    elif done < length:
        if action.mechanic == "reload":  # unlike any other, this progress survives an interruption
            fighter.loading = length - done
        else:
            fighter.begun = Begun(step.do, done, length)
        if action.mechanic != "cast":
            fighter.prepared = ""
        fight.tell("full-action-ends-on-second.begun", who=fighter.name, rule=step.do, done=done, length=length)
        return
    prepares = _MECHANICS[action.mechanic](fight, fighter, step)
    fighter.prepared = step.do if prepares else ""
    if action.gives:
        conditions.begin(fight, fighter, action.gives)
    if action.ends:
        conditions.end(fight, fighter, action.ends)


def is_free(fight: Fight, fighter: Fighter, do: str) -> bool:
    """Whether a talent makes this action cost nothing."""
    readies = fight.book.actions[do].mechanic == "ready"
    return readies and fighter.readies < fighter.kit.weapon.effect.free_readies and not conditions.unfit(fighter)


def channel_needs(fighter: Fighter, modifier: int = 0) -> Needs:
    return Needs("WP", fighter.kit.profile.wp, (("gm-call", modifier),) if modifier else ())


def manoeuvre_needs(fighter: Fighter, modifier: int = 0) -> Needs:
    return Needs("WS", fighter.kit.profile.ws, (("gm-call", modifier),) if modifier else ())


def _plain(fight: Fight, fighter: Fighter, step: Step) -> None:
    fight.tell("two-actions.taken", who=fighter.name, rule=step.do)


def _aim(fight: Fight, fighter: Fighter, step: Step) -> bool:
    fight.tell("aim.taken", who=fighter.name, rule=step.do)
    return True


def _reload(fight: Fight, fighter: Fighter, step: Step) -> None:
    fight.tell("reload.loaded" if fighter.loading else "reload.needless", who=fighter.name, rule=step.do)
    fighter.loading = 0


def _move(fight: Fight, fighter: Fighter, step: Step) -> None:
    if step.dodge is not None and fighter.kit.dodge is None:
        fight.forbid(note("who-may-dodge.no-skill", who=fighter.name))
    _tell_distance(fight, fighter, step)
    if not fighter.engaged or step.to == "aside":
        return
    foes = frozenset(each for each in fighter.engaged if not fight.fighters[each].unable)
    conditions.disengage(fight, fighter)
    if foes:
        fight.leaving = Leaving(fighter.number, foes, fighter.kit.dodge is not None, step.dodge)
        fight.tell(
            "parting-blow.owed", who=fighter.name, foes=listed(fight.fighters[each].name for each in sorted(foes))
        )


def _disengage(fight: Fight, fighter: Fighter, step: Step) -> None:
    _tell_distance(fight, fighter, step)
    conditions.disengage(fight, fighter)


def _tell_distance(fight: Fight, fighter: Fighter, step: Step) -> None:
    action = fight.book.actions[step.do]
    most = action.yards + action.pace * fighter.kit.profile.m
    if step.move is not None and step.move > most:
        fight.forbid(note("move.too-far", who=fighter.name, rule=step.do, yards=most))
    fight.tell("move.taken", who=fighter.name, rule=step.do, yards=f"up to {most}" if step.move is None else step.move)


def _manoeuvre(fight: Fight, fighter: Fighter, step: Step) -> None:
    foe, mine = attacks.target_of(fight, fighter, step), manoeuvre_needs(fighter, step.modifier)
    result, roll = resolve(fight, fighter, mine, step.roll, step.reroll)
    if foe is None or result == "unrecorded":
        _plain(fight, fighter, step)
        return
    conditions.engage(fighter, foe)
    wins, theirs = result == "pass", manoeuvre_needs(foe)
    if wins and isinstance(roll, int) and step.against is None:
        raise Refused(note("opposed-test.needs-roll", who=foe.name))
    if wins and theirs.result(step.against, foe.name) == "pass":
        if not (isinstance(roll, int) and isinstance(step.against, int)):
            raise Refused(note("opposed-test.needs-dice"))
        wins = _standing(fight, mine, roll) > _standing(fight, theirs, step.against)
    facts = {"who": fighter.name, "foe": foe.name, "roll": shown(fight, mine, roll), "rule": step.do}
    yards, against = fight.book.actions[step.do].yards, shown(fight, theirs, step.against)
    fight.tell("opposed-test.wins" if wins else "opposed-test.loses", **facts, against=against, yards=yards)


def _standing(fight: Fight, test: Needs, roll: int) -> tuple[int, int]:
    """Two successes compare degrees, then the lower roll."""
    return ((test.target or 0) - roll) // fight.numbers.degree_step, -roll


def _ready(fight: Fight, fighter: Fighter, step: Step) -> None:
    hands = {hand: held for hand in ("weapon", "off_hand") if (held := getattr(step, hand)) is not None}
    refit(fight, fighter, hands)
    fighter.jammed = False
    kit = fighter.kit
    fight.tell(
        "ready.taken", who=kit.name, rule=step.do, weapons=listed(a.name for a in (kit.weapon, kit.off_hand) if a)
    )


def refit(fight: Fight, fighter: Fighter, changes: dict[str, object]) -> None:
    """Changes a fighter's profile. A missile weapon drawn in mid-fight is as loaded as the last one put away."""
    fighter.kit = Kit(fight.book, fighter.kit.profile._replace(**changes))  # type: ignore[arg-type]
    if fighter.loading and fighter.kit.missile and "weapon" in changes:
        fighter.loading = fighter.kit.missile.reload


def _channel(fight: Fight, fighter: Fighter, step: Step) -> bool:
    test = channel_needs(fighter, step.modifier)
    result, roll = resolve(fight, fighter, test, step.roll, step.reroll)
    saying = "channel.fails" if result == "fail" else "channel.gathers"
    fight.tell(saying, who=fighter.name, rule=step.do, roll=shown(fight, test, roll))
    return result != "fail"


def _cast(fight: Fight, fighter: Fighter, step: Step) -> None:
    who, mag = fighter.name, fighter.kit.profile.mag
    if not step.dice:
        saying = {"pass": "casting.succeeds", "fail": "casting.fails"}.get(str(step.roll), "casting.unrecorded")
        fight.tell(saying, who=who, roll="")
        return
    if mag is not None and len(step.dice) > mag:
        fight.forbid(note("casting.too-many-dice", who=who, mag=mag))
    channelled = fighter.prepared and fight.book.actions[fighter.prepared].mechanic == "channel"
    total = sum(step.dice) + step.modifier + (known(mag, who, "Magic") if channelled else 0)
    needed = known(step.casting_number, who, "casting number")
    if set(step.dice) == {1}:
        fight.tell("casting.all-ones", who=who)
    else:
        fight.tell(
            "casting.succeeds" if total >= needed else "casting.fails", who=who, roll=f" ({total} against {needed})"
        )
    for alike in Counter(step.dice).values():
        if alike >= fight.numbers.curse_dice:
            fight.tell("casting.curse", who=who, count=alike)


_MECHANICS: dict[str, Callable[[Fight, Fighter, Step], bool | None]] = {
    "strike": attacks.attack,
    "feint": attacks.attack,
    "shoot": attacks.attack,
    "aim": _aim,
    "reload": _reload,
    "move": _move,
    "disengage": _disengage,
    "manoeuvre": _manoeuvre,
    "ready": _ready,
    "channel": _channel,
    "cast": _cast,
    "plain": _plain,
}
"""One that returns True prepares the next action."""
