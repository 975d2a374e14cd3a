"""The phase calculator: one's own phases, what a fortune die would make of them, and the GM's phase list."""

from random import Random
from typing import NamedTuple

from wfrp_phases.combat.dice import roll
from wfrp_phases.combat.options import boost_options
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.transition import start, transition
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.views.ladder import ladder_html, rungs
from wfrp_phases.views.phases.entries import entry_from, reading, with_roll
from wfrp_phases.views.phases.line_up import YOU, line_up_fields, line_up_from, with_group, with_ties_rolled
from wfrp_phases.views.render import render
from wfrp_phases.views.tool import Ask, Reply
from wfrp_phases.views.typed import typed_die

NEW = "-new"
"""The suffix of the fields that add someone to the list."""


class Boost(NamedTuple):
    """One way to spend the fortune die."""

    was: int
    becomes: int
    phases: list[int]
    fight: Fight


def answer(ask: Ask) -> Reply:
    book, rng = ask.book, Random()
    fields = {key.casefold(): value for key, value in ask.fields.items()}
    ruled = book.switches.with_answers(ask.rulings)
    you, others = entry_from(book, fields, YOU), line_up_from(book, fields)
    group, refusal = entry_from(book, fields, fields.get("name", ""), NEW), None
    fortune, chosen = fields.get("fortune", "").strip(), fields.get("raise", "")
    fortune_is_ours = fortune in ("", fields.get("fortune-rolled"))

    match ask.press.partition(":"):
        case ("roll", _, _):
            you = with_roll(book, ruled, you, rng)
        case ("roll-fortune", _, _) if fortune_is_ours:
            fortune, chosen = str(roll(book.numbers.fortune_die, rng)), ""
        case ("clear", _, _):
            you, fortune = entry_from(book, {"ag": you.ag}, YOU), ""
        case ("add", _, _):
            try:
                others, group = with_group(book, ruled, others, group, rng), entry_from(book, {}, "")
            except Unreadable as fault:
                refusal = fault
        case ("roll-list", _, _):
            others = [with_roll(book, ruled, entry, rng) for entry in others]
        case ("roll-off", _, _):
            others = with_ties_rolled(book, ruled, others, rng)
        case ("remove", _, name):
            others = [entry for entry in others if entry.name != name]

    yours, readings = reading(book, ruled, you), [reading(book, ruled, entry) for entry in others]
    profiles = [each.profile for each in readings if each.profile]
    fight = start(book, [yours.profile._replace(fortune=1), *profiles] if yours.profile else profiles, ask.rulings)
    try:
        boosts, fortune_fault = _boosts(fight, typed_die(fortune, book.numbers.fortune_die)), ""
    except Unreadable as fault:
        boosts, fortune_fault = {}, fault.cause
    rolled = fight.named(YOU).phases if yours.profile else ()
    taken = boosts.get(chosen)

    query = {**you.fields(), "fortune": fortune, "fortune-rolled": fortune * fortune_is_ours}
    query |= {"raise": chosen if taken else "", **line_up_fields(others)}
    html = render(
        "phases/calculator.html",
        book=book,
        ruled=ruled,
        you=you,
        yours=yours,
        rolled=rolled,
        fortune=fortune,
        fortune_is_ours=fortune_is_ours,
        fortune_fault=fortune_fault,
        boosts=boosts,
        taken=taken,
        group=group,
        refusal=refusal,
        lines=list(zip(others, readings, strict=True)),
        tied=_tied(profiles),
        ladder=_phase_list(taken.fight if taken else fight) if fight.fighters else "",
    )
    return Reply(html, {key: value for key, value in query.items() if value})


def _boosts(fight: Fight, die: int | None) -> dict[str, Boost]:
    """Each choice by the place of its action, from 1 for the highest. Doubles are one choice."""
    if die is None or YOU not in fight.names:
        return {}
    boosts: dict[str, Boost] = {}
    you = fight.named(YOU)
    for place, (nth, option) in enumerate(zip(you.by_phase(), boost_options(fight, you, die), strict=True), 1):
        if all(boost.was != you.phases[nth] for boost in boosts.values()):
            after = transition(fight, option.step)[0]
            phases = after.named(YOU).phases
            boosts[str(place)] = Boost(you.phases[nth], phases[nth], sorted(phases, reverse=True), after)
    return boosts


def _phase_list(fight: Fight) -> str:
    """The ladder with nothing yet spent. Each rung shows the Agility that orders it within its phase."""
    return ladder_html(
        rung._replace(side=int(rung.name != YOU), label=f"Ag {fight.fighters[rung.who].kit.profile.ag}")
        for rung in rungs(fight, status=False)
    )


def _tied(profiles: list[Combatant]) -> bool:
    """Whether any two share both a phase and an Agility."""
    places = [(profile.ag, die) for profile in profiles for die in set(profile.dice)]
    return len(set(places)) < len(places)
