"""A worked example, step by step, which the reader may change.

`Ask.data` holds the `fight` as a fight file's data, and the `switches` that make a difference to it.
"""

from wfrp_phases.combat.notes import Note
from wfrp_phases.combat.state import OPENING, Fight
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.transition import start
from wfrp_phases.formats.fight_file import FightFile, fight_data, fight_from
from wfrp_phases.formats.links import packed
from wfrp_phases.formats.replay import replay
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.changes import Changes
from wfrp_phases.views.example.fighters import sheet
from wfrp_phases.views.example.frames import frames
from wfrp_phases.views.example.script import turns_of
from wfrp_phases.views.example.story import Beat, Story
from wfrp_phases.views.render import render
from wfrp_phases.views.tool import Ask, Reply


def answer(ask: Ask) -> Reply:
    book, changes = ask.book, Changes(ask.fields, ask.press)
    file = fight_from(ask.data["fight"], book)
    written = list(replay(book, file))
    usual = written[0].fight.ruled.answers()
    table = {each: (ask.rulings | file.rulings).get(each, answer) for each, answer in usual.items()}
    answers = {"yes": "Yes", "no": "No"}
    rulings = table | {
        each: changes.choice(each, book.rules[each].text, answers, "yes" if table[each] else "no") == "yes"
        for each in ask.data["switches"]
    }
    switches, ruled = changes.controls(), book.switches.with_answers(rulings)

    sheets = [sheet(book, ruled, profile, changes) for profile in file.combatants]
    rolls: list[Note] = [each for one in sheets for each in one.notes]
    opening = start(book, (each.profile for each in sheets), rulings, rolls)
    beats = Story(opening, changes, rulings != usual).play(turns_of(written))
    shown = frames(opening, rolls, beats)
    played = file._replace(
        about="",
        rulings=rulings,
        combatants=tuple(each.profile for each in sheets),
        steps=_as_played(beats),
    )
    others = [each for each in usual if rulings[each] == table[each] != usual[each]]
    # Switches that change nothing one at a time may still do so together.
    blamed = [each for each in others if each in ask.data["switches"]] or ([] if changes.made else others)
    html = render(
        "example/example.html",
        book=book,
        frames=shown,
        first_difference=next((at for at, frame in enumerate(shown) if frame.differs), None),
        ending=_ending(beats[-1].fight if beats else opening, written[-1].fight),
        changed=bool(changes.made),
        by_the_table=[book.rules[each] for each in blamed],
        sheets=sheets,
        switches=switches,
        link=packed(fight_data(played)),
    )
    return Reply(html, changes.made)


def telling_switches(book: Rulebook, file: FightFile) -> list[str]:
    """The switches that, flipped one at a time, change what happens."""

    def told(table: dict[str, bool]) -> list[object]:
        return [(moment.events, moment.refusal) for moment in replay(book, file, table, in_place=True)]

    written = told({})
    return [each for each, answer in book.switches.answers().items() if told({each: not answer}) != written]


def _as_played(beats: list[Beat]) -> tuple[Step, ...]:
    """The steps that the rules accepted, each with its place on the clock."""
    steps, clock = [], (1, OPENING)
    for beat in beats:
        now = beat.fight.round, beat.fight.phase
        step = Step("wait") if beat.refusal else beat.step._replace(say="", expect=None)
        if now != clock:
            steps.append(step._replace(round=now[0], phase=None if now[1] == OPENING else now[1]))
        elif not beat.refusal:
            steps.append(step)
        clock = now
    return tuple(steps)


def _ending(fight: Fight, written: Fight) -> list[str]:
    """Who ends up better or worse off."""
    found = []
    for now, was in zip(fight.fighters, written.fighters, strict=False):
        if now.out != was.out:
            found.append(f"{now.name} ends {'out of' if now.out else 'still in'} the fight.")
        elif now.wounds != was.wounds and was.wounds is not None:
            found.append(f"{now.name} ends on {now.wounds} Wound{'s' * (now.wounds != 1)}, not {was.wounds}.")
    return found
