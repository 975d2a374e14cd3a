"""The odds for the command line: each report is its figures as JSON data, and its lines of text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from wfrp_phases.formats.fight_file import FightFile
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.odds import words
from wfrp_phases.views.odds.words import TACTICS, percent

if TYPE_CHECKING:
    from wfrp_phases.odds.brawl import Targeting
    from wfrp_phases.odds.exchange import Line, Toll

Report = tuple[dict[str, Any], list[str]]


def exchange_report(book: Rulebook, file: FightFile, roll: str | None, modifier: int) -> Report:
    from wfrp_phases.odds.exchange import Exchange
    from wfrp_phases.odds.first import Order
    from wfrp_phases.odds.fortune import purchases
    from wfrp_phases.views.odds.exchange import attack_roll, vetted

    exchange = Exchange(book, file.combatants, file.rulings, modifier)
    lines, order = vetted(exchange.lines(attack_roll(exchange, roll or ""))), Order(book, file.combatants, file.rulings)
    names = [each.name for each in file.combatants]
    figures = {
        "attacker": names[0],
        "defender": names[1],
        "defences": {line.tactic: _line_data(book, line) for line in lines},
        "against_a_feint": {line.tactic: _line_data(book, exchange.feinted(line.tactic)) for line in lines},
        "stops_by_roll": {"parry": exchange.stops("parry"), "riposte": exchange.stops("riposte")},
        "first": {name: order.first(who) for who, name in enumerate(names)},
        "fortune": [{**each._asdict(), "bar": each.bar and each.bar.text(book)} for each in purchases(exchange, order)],
    }
    rows = [("", "Is hit", "Hits back", "Critical", "Mean Wounds")]
    for tactic, _, _, back, toll in lines:
        if back and toll:
            rows.append(
                (TACTICS[tactic], percent(toll.hit), percent(back.hit), percent(toll.critical), f"{toll.mean:.2f}")
            )
    barred = [f"{TACTICS[line.tactic]}: {line.bar.text(book)} [{line.bar.rule}]" for line in lines if line.bar]
    first = f"{names[0]} acts first {percent(order.first(0))} of the time."
    return figures, [words.exchange_sentence(names[0], names[1], lines), "", *_table(rows), "", *barred, first]


def duel_report(book: Rulebook, file: FightFile, tactics: bool, rulings: bool) -> Report:
    from wfrp_phases.odds.duel import Duel

    duel, names = Duel(book, file.combatants, file.rulings), tuple(each.name for each in file.combatants)
    result, read = duel.rulings_read() if rulings else (duel.result(), [])
    figures: dict[str, Any] = {"win": dict(zip(names, result.win, strict=True)), "rounds": result.rounds}
    figures["endless"] = result.endless
    rows = [(name, TACTICS[duel.tactics[who]], percent(result.win[who], 2)) for who, name in enumerate(names)]
    lines = [words.duel_sentence(names, result), "", *_table(rows)]
    if tactics:
        mine, theirs = duel.choices()
        grid = figures["tactics"] = {a: {b: duel.result((a, b)).win[0] for b in theirs} for a in mine}
        table = [
            ("", *map(TACTICS.__getitem__, theirs)),
            *((TACTICS[a], *map(percent, grid[a].values())) for a in mine),
        ]
        lines += ["", f"{names[0]}’s chance, by own tactic (rows) and {names[1]}’s (columns):", *_table(table)]
    if rulings:
        moved = figures["rulings"] = {ruling: other.win[0] - result.win[0] for ruling, other in duel.flipped(read)}
        lines += ["", f"Points gained by {names[0]} with a ruling answered the other way:"]
        ranked = sorted(moved, key=lambda ruling: -abs(moved[ruling]))
        lines += _table([(ruling, words.points(moved[ruling])) for ruling in ranked])
    if file.steps:
        lines += ["", "This is the duel from its start. To go on from the file’s last step, use “odds encounter”."]
    return figures, lines


def encounter_report(
    book: Rulebook, file: FightFile, fights: int, seed: int, targeting: "Targeting", arrivals: bool
) -> Report:
    from wfrp_phases.combat.notes import Refused
    from wfrp_phases.formats.replay import outcome
    from wfrp_phases.odds.encounter import Encounter

    last = outcome(book, file)
    if last.refusal and last.stops:
        raise Refused(last.refusal)
    encounter = Encounter(last.fight, seed, targeting, arrivals, bool(file.steps or file.state))
    encounter.run(fights)
    win, down, rounds = encounter.win(), encounter.down(), encounter.rounds()
    figures = {
        "win": {side: each.value for side, each in win.items()},
        "interval": {side: [each.least, each.most] for side, each in win.items()},
        "undecided": encounter.undecided / encounter.fights,
        "rounds": rounds and rounds.value,
        "down": {name: each.value for name, each in down.items()},
        "fights": encounter.fights,
        "seed": seed,
        "targeting": targeting,
    }
    lines = [words.encounter_sentence(encounter)]
    for heading, shares in (("Wins", win), ("Goes down", down)):
        rows = [
            (name, percent(value), f"{percent(low)} to {percent(high)}") for name, (value, low, high) in shares.items()
        ]
        lines += ["", *_table([("", heading, "95% interval"), *rows])]
    undecided = f", {encounter.undecided:,} undecided" if encounter.undecided else ""
    return figures, [*lines, "", f"{encounter.fights:,} fights{undecided}. Seed {seed}. {words.TARGETING[targeting]}."]


def _line_data(book: Rulebook, line: "Line") -> dict[str, Any]:
    if line.bar:
        return {"refused": {"rule": line.bar.rule, "message": line.bar.text(book)}}
    return {"refused": None, "attacker": _toll_data(line.attacker), "defender": _toll_data(line.defender)}


def _toll_data(toll: "Toll | None") -> dict[str, Any] | None:
    return toll and {"hit": toll.hit, "critical": toll.critical, "mean": toll.mean, "wounds": toll.wounds}


def _table(rows: Sequence[tuple[str, ...]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.rjust(width) if at else cell.ljust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]
