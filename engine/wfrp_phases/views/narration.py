"""A fight as plain text, for the command line and the tracker's log export."""

from wfrp_phases.combat.ladder import current_phase
from wfrp_phases.combat.notes import listed
from wfrp_phases.combat.state import OPENING, Fight
from wfrp_phases.combat.summary import standing
from wfrp_phases.formats.fight_file import FightFile
from wfrp_phases.formats.replay import Moment, differences, replay
from wfrp_phases.rulebook.model import Rulebook


def narrated(book: Rulebook, file: FightFile) -> tuple[list[str], Moment]:
    """The lines of the story, and the moment at which it ends: its last step, or the first that the rules stop."""
    lines, clock = [file.title] if file.title else [], (1, OPENING)
    for moment in replay(book, file, in_place=True):
        if moment.stops:
            break
        fight = moment.fight
        heading = [""] * (clock != (fight.round, fight.phase) and fight.phase != OPENING)
        heading += [f"Round {fight.round}, phase {fight.phase}"] * len(heading)
        clock = fight.round, fight.phase
        told = [f"  {event.text(book)} [{event.rule}]" for event in moment.events]
        lines += told[: moment.on_the_way] + heading
        lines += [f"  “{moment.step.say}”"] if moment.step and moment.step.say else []
        lines += told[moment.on_the_way :]
        if moment.refusal:
            lines.append(f"  Not allowed: {moment.refusal.text(book)} [{moment.refusal.rule}]")
        lines += [f"  Unexpected: {surprise}" for surprise in moment.surprises]
    lines += ["", *_standings(moment.fight)]
    if not moment.stops:
        lines += [f"Not as it was saved: {change}" for change in differences(moment.fight, file.state)]
    return lines, moment


def _standings(fight: Fight) -> list[str]:
    lines = [f"As it stands in round {fight.round}, phase {current_phase(fight)}"]
    for fighter in fight.fighters:
        if fighter.presence == "here":
            now = standing(fight, fighter)
            facts = [f"Wounds {now.wounds}"] if now.wounds is not None else []
            facts += [f"phases {listed(now.phases)}"] if now.phases else ["no phases"]
            facts += ["out"] if now.out else [f"actions left {now.actions_left}"]
            facts += ["locked"] if now.locked else []
            facts += [f"fortune {now.fortune}"] if now.fortune else []
            lines.append(f"  {fighter.name}: {', '.join(facts)}")
    return lines
