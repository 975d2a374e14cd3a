"""Duels and encounters, worked out a slice at a time so that the page can show progress, and stop."""

from collections.abc import Iterator
from time import perf_counter
from typing import TYPE_CHECKING, cast

from wfrp_phases.combat.notes import Refused
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.views.odds import words
from wfrp_phases.views.odds.draw import draw
from wfrp_phases.views.odds.question import Question, read_question
from wfrp_phases.views.tool import Ask, Reply

if TYPE_CHECKING:
    from wfrp_phases.odds.brawl import Targeting
    from wfrp_phases.odds.duel import Pair, Result

SLICE = 0.25
"""Seconds of work between one picture and the next."""

Progress = tuple[float, dict[str, object]]
"""The share that is done, and what the template needs."""

_jobs: dict[str, Iterator[Progress]] = {}


def next_slice(ask: Ask) -> Reply:
    """Slice 0 starts the job. `Reply.data` says whether there is `more`."""
    try:
        if not ask.data["slice"] or not _jobs:
            question = read_question(ask)
            _jobs.clear()
            _jobs[question.kind] = (_duel if question.kind == "duel" else _encounter)(question)
        ((kind, job),) = _jobs.items()
        until = perf_counter() + (SLICE if ask.data["slice"] else 0)
        done, context = next(job)
        while done < 1 and perf_counter() < until:
            done, context = next(job)
    except (Unreadable, Refused) as problem:
        fault = problem.cause if isinstance(problem, Unreadable) else problem.why.text(ask.book)
        return Reply(draw("fault", ask.book, ask.root, fault=fault), data={"more": False})
    return Reply(draw(kind, ask.book, ask.root, done=done, **context), data={"more": done < 1})


def _duel(question: Question) -> Iterator[Progress]:
    from wfrp_phases.odds.duel import Duel

    pair = question.pair()
    duel, names = Duel(question.ask.book, pair, question.rulings), tuple(each.name for each in pair)
    result, read = duel.rulings_read()
    mine, theirs = duel.choices()
    grid: dict[Pair, Result] = {duel.tactics: result}
    moved: list[tuple[str, float, float]] = []
    waiting = [(one, two) for one in mine for two in theirs if (one, two) != duel.tactics]
    context: dict[str, object] = {
        **{"sentence": words.duel_sentence(names, result), "names": names, "result": result, "chosen": duel.tactics},
        **{
            "mine": mine,
            "theirs": theirs,
            "grid": grid,
            "best": None,
            "moved": moved,
            "ruled": duel.fight.ruled.answers(),
        },
    }
    steps = len(waiting) + len(read) + 2
    yield 1 / steps, context
    for count, tactics in enumerate(waiting, 2):
        grid[tactics] = duel.result(tactics)
        yield count / steps, context
    context["best"] = best_tactics({(one, two): grid[one, two].win for one in mine for two in theirs})
    for count, (ruling, other) in enumerate(duel.flipped(read), len(waiting) + 2):
        if abs(change := other.win[0] - result.win[0]) > 1e-9:
            moved.append((ruling, change, other.win[0]))
            moved.sort(key=lambda each: -abs(each[1]))
        yield count / steps, context
    yield 1, context


def best_tactics(wins: "dict[Pair, tuple[float, float]]") -> tuple[str, ...]:
    """For each fighter, the tactic that does best against the other's best reply to it."""
    found = []
    for who in (0, 1):
        worst = {pair[who]: min(win[who] for each, win in wins.items() if each[who] == pair[who]) for pair in wins}
        found.append(max(worst, key=lambda tactic: round(worst[tactic], 12)))
    return tuple(found)


def _encounter(question: Question) -> Iterator[Progress]:
    from wfrp_phases.odds.encounter import Encounter

    settings, fights = question.settings, int(question.settings["fights"])
    targeting = cast("Targeting", settings["targeting"])
    begun = bool(question.moment and question.moment.begun)
    encounter = Encounter(question.fight(), question.seed(), targeting, bool(settings["arrivals"]), begun)
    context: dict[str, object] = {"encounter": encounter, "targeting": targeting, "seed": question.seed()}
    batch = max(100 // len(encounter.fighters), 1)
    while True:
        encounter.run(min(batch, fights - encounter.fights))
        yield 1 if encounter.stalemate else encounter.fights / fights, context
