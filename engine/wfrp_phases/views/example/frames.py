"""Each step of a played example as the page shows it, set against the story as written."""

from typing import NamedTuple

from wfrp_phases.combat.notes import Note
from wfrp_phases.combat.state import OPENING, SWIFT, Fight
from wfrp_phases.views.changes import Control
from wfrp_phases.views.example.story import Beat
from wfrp_phases.views.ladder import ladder_html, rungs


class Frame(NamedTuple):
    clock: str
    say: str
    lines: list[Note]
    refusal: Note | None
    ladder: str
    controls: list[Control] = []  # noqa: RUF012
    differs: bool = False
    written: list[Note] = []  # noqa: RUF012
    """What the file has at this step, where that differs."""


def frames(opening: Fight, rolls: list[Note], beats: list[Beat]) -> list[Frame]:
    """The narration is set aside from the first step that turns out otherwise, and wherever a number has changed."""
    found, on_script = [Frame("The phase roll", "", rolls, None, _ladder(opening))], True
    for number, (step, cue, fight, on_the_way, events, refusal, controls) in enumerate(beats, 1):
        lines, written = [each for each in (*on_the_way, *events) if each != refusal], cue.notes if cue else []
        # The file's own refusals leave the clock alone, so only the refusal itself can be compared.
        told = [refusal] if refusal else lines
        differs = not (cue and step.do == cue.step.do) or _gist(told) != _gist(written)
        on_script = on_script and not differs and cue is not None and cue.number == number
        say = cue.step.say if cue and on_script and told == written else ""
        clock = f"Round {fight.round}" + f", phase {fight.phase}" * (fight.phase != OPENING)
        ladder = _ladder(fight)
        found.append(Frame(clock, say, lines, refusal, ladder, controls, differs, written * differs))
    return found


def _gist(notes: list[Note]) -> list[tuple[str, dict[str, object]]]:
    """What happened, whatever the die that brought it about."""
    return [(each.saying, {**each.facts, "roll": None}) for each in notes]


def _ladder(fight: Fight) -> str:
    """The clock's phase is marked. Wounds and tags show once for each fighter, to keep it short."""
    fight, shown, seen = fight.copy(), [], set()
    for fighter in fight.fighters:
        fighter.attacks = 0  # the rungs say as much
    for rung in rungs(fight):
        brief = rung._replace(wounds="", tags=()) if rung.who in seen or rung.nth == SWIFT else rung
        # The look of `place="now"`, which would put “up” where the rung says what became of its action.
        shown.append(brief._replace(mark=f"{rung.mark} now") if rung.phase == fight.phase else brief)
        seen.add(rung.who)
    return ladder_html(shown)
