"""What an exchange of blows is waiting for, and which written steps it has no use for."""

from wfrp_phases.combat.defences import no_blow
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Step

DEFENCES = ("parry", "riposte", "dodge")
RESPONSES = (*DEFENCES, "take", "declare", "counter", "parting-blow")


def owed(fight: Fight) -> Step | None:
    """The plainest step that takes the exchange on, or None once it is over."""
    blow, fighters = fight.blow, fight.fighters
    if blow and blow.victim is not None and blow.stage in ("open", "through"):
        who = fighters[blow.victim].name
        return Step("declare", who, response="none") if blow.hidden else Step("take", who)
    if fight.flank:
        return Step("counter", fighters[fight.flank.who].name)
    if fight.leaving and fight.leaving.foes:
        return Step("parting-blow", fighters[min(fight.leaving.foes)].name)
    return None


def is_moot(fight: Fight, step: Step) -> bool:
    """Whether a response has nothing to respond to, as when the attack now misses."""
    if step.who not in fight.names:
        return True
    fighter = fight.named(step.who)
    if step.do == "counter":
        return not (fight.flank and fight.flank.who == fighter.number)
    if step.do == "parting-blow":
        waiting = owed(fight)
        return not (waiting and waiting.do == step.do and fight.leaving and fighter.number in fight.leaving.foes)
    if no_blow(fight, fighter, step.do):
        return True
    return step.do == "declare" and not (fight.blow and fight.blow.hidden)
