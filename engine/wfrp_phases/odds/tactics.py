"""How the odds play a combatant. These are choices only: what is allowed is always the engine's answer."""

from collections.abc import Sequence

from wfrp_phases.combat import attacks, defences, ladder, prices, turns
from wfrp_phases.combat.prices import Price
from wfrp_phases.combat.setup import Tactic
from wfrp_phases.combat.state import SWIFT, Fight, Fighter

DEFENCES: dict[Tactic, tuple[str, ...]] = {
    "none": (),
    "parry": ("parry",),
    "riposte": ("riposte", "parry"),
    "dodge": ("dodge", "parry"),
    "counter": ("dodge", "parry"),
}
"""What each tactic tries, in order. Whoever is allowed none of them takes the blow."""

Tactics = Sequence[Tactic]
"""A tactic for each fighter, by number."""


def chosen(fight: Fight) -> list[Tactic]:
    return [fighter.kit.profile.tactics.defence for fighter in fight.fighters]


def next_turn(fight: Fight) -> tuple[Fighter, str] | None:
    """Runs the clock to the next action that someone will use, past those that are held. None ends the round."""
    for slot in ladder.upcoming(fight):
        phase, who, nth = slot
        fighter = fight.fighters[who]
        if nth == SWIFT and phase < fight.phase:  # what a Swift action allows is known only in its phase
            ladder.move_clock(fight, None, phase)
        if do := action_for(fight, fighter, nth):
            if fight.ladder[fight.passed] is not slot:
                ladder.pass_over(fight, fight.ladder.index(slot, fight.passed))
            if phase < fight.phase:
                ladder.move_clock(fight, None, phase)
            return fighter, do
    return None


def action_for(fight: Fight, fighter: Fighter, nth: int) -> str:
    """Getting up, or else fighting with what is in hand. Empty where the rules allow neither."""
    for condition, _ in fighter.conditions:
        for do, action in fight.book.actions.items():
            if action.ends == condition and not turns.bar(fight, fighter, nth, do):
                return do
    do, missile = "attack", fighter.kit.missile
    if missile and not fighter.jammed:
        if not fighter.loading and (not fighter.engaged or missile.effect.fires_engaged):
            do = "shoot"
        elif not fighter.engaged and fighter.kit.weapon.weapon.range:
            do = "reload"
    return "" if turns.bar(fight, fighter, nth, do) else do


def reaction(fight: Fight, tactics: Tactics) -> tuple[Fighter, str, bool] | None:
    """Who responds to the latest blow, with which step, and whether a dodge makes for the flank."""
    if flank := fight.flank:
        fighter = fight.fighters[flank.who]
        return (fighter, "counter", False) if isinstance(attacks.counter_price(fight, fighter), Price) else None
    blow = fight.blow
    if blow is None or blow.victim is None or blow.stage not in ("open", "through"):
        return None
    victim = fight.fighters[blow.victim]
    if blow.stage == "open":
        tactic: Tactic = blow.declared or tactics[blow.victim]  # type: ignore[assignment]
        for do in DEFENCES[tactic]:
            if defences.bar(fight, victim, do) is None and isinstance(defences.price(fight, victim, do), Price):
                return victim, do, do == "dodge" and tactic == "counter" and _can_flank(fight, victim)
    return victim, "take", False


def _can_flank(fight: Fight, dodger: Fighter) -> bool:
    return defences.move_bar(fight, dodger, "flank", fight.numbers.dodge_least_yards) is None


def open_to(fight: Fight, fighter: Fighter) -> list[Tactic]:
    """The tactics that are more than their own fall-back for this fighter."""
    kit = fighter.kit
    dodges = kit.dodge is not None
    usable = {
        "parry": kit.parries_with is not None,
        "riposte": kit.can_riposte,
        "dodge": dodges,
        "counter": dodges and prices.without_dodge_and_move(fight) is None,
    }
    return [tactic for tactic in DEFENCES if usable.get(tactic, True)]
