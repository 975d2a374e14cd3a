"""The odds in plain words, for the page and the command line alike."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wfrp_phases.odds.duel import Result
    from wfrp_phases.odds.encounter import Encounter
    from wfrp_phases.odds.exchange import Line

TACTICS = {
    "none": "No defence",
    "parry": "Parry",
    "riposte": "Riposte",
    "dodge": "Dodge",
    "counter": "Dodge and counter",
}
TARGETING = {"spread": "Pair off", "weakest": "Gang up on the weakest", "random": "Strike at random"}
PRICES = {"parry-lock": "Costs the next action, and locks", "dodge-reaction": "Costs the next action"}
"""The engine's own words for these name a phase, and the phases of an exchange are made up."""
LONG = 10_000
"""Rounds beyond which the figure no longer means anything at a table."""


def percent(chance: float | None, places: int = 1) -> str:
    """Never rounded to a certainty that it is not."""
    if chance is None:
        return "unknown"
    text, least = f"{100 * chance:.{places}f}", 10**-places
    if not 1e-12 < chance < 1 - 1e-12:
        return f"{round(chance):.0%}"
    if float(text) == 0:
        return f"<{least:g}%"
    return f">{100 - least:g}%" if float(text) == 100 else f"{text}%"


def points(change: float) -> str:
    return f"{100 * change:+.1f}".replace("-", "−") if abs(change) >= 0.0005 else "under 0.1"


def rounds(count: float) -> str:
    return f"{count:.1f} rounds" if count < LONG else f"more than {LONG:,} rounds"


def exchange_sentence(attacker: str, defender: str, lines: "list[Line]") -> str:
    hit: dict[str, float] = {line.tactic: line.defender.hit for line in lines if line.defender}
    back: dict[str, float] = {
        line.tactic: line.attacker.hit for line in lines if line.attacker and line.tactic != "none"
    }
    safest = min(hit, key=lambda tactic: (round(hit[tactic], 12), -back.get(tactic, 1)))
    if safest == "none":
        return f"{defender} is hit {percent(hit[safest], 0)} of the time, and no defence helps."
    words = (
        f"{TACTICS[safest]} is safest: {defender} is hit {percent(hit[safest], 0)} of the time, "
        f"against {percent(hit['none'], 0)} with no defence."
    )
    boldest = max(back, key=back.__getitem__)
    if not back[boldest]:
        return words
    if boldest == safest:
        return f"{words} It also hits {attacker} {percent(back[safest], 0)} of the time."
    risk = f"for a {percent(hit[boldest], 0)} risk of being hit"
    return f"{words} {TACTICS[boldest]} hits {attacker} {percent(back[boldest], 0)} of the time, {risk}."


def duel_sentence(names: tuple[str, ...], result: "Result") -> str:
    if not any(result.win):
        return "This duel cannot end: neither fighter can ever wound the other."
    best = result.win[1] > result.win[0]
    if result.rounds is None:
        chance = percent(result.win[best], 0)
        return f"{names[best]} wins {chance} of the time, and {percent(result.endless, 0)} of the time it cannot end."
    if abs(result.win[0] - result.win[1]) < 0.01:
        return f"It is an even fight, and takes {rounds(result.rounds)} on average."
    return (
        f"{names[best]} wins {percent(result.win[best], 0)} of the time. It takes {rounds(result.rounds)} on average."
    )


def encounter_sentence(encounter: "Encounter") -> str:
    side, share = max(encounter.win().items(), key=lambda item: item[1].value)
    length = encounter.rounds()
    if length is None:
        return f"This fight does not end: none of {encounter.fights:,} tries was decided."
    margin = max(share.most - share.value, share.value - share.least)
    return (
        f"Victory goes to {side} {percent(share.value, 0)} of the time, give or take {max(100 * margin, 0.1):.1f}. "
        f"It takes {rounds(length.value)} on average."
    )
