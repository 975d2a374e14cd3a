"""The plain duel and one exchange in icepool: the peers that the odds are timed against.

Run as a program, it solves the duel of the two fighters that its argument lists in JSON.
"""

import json
import sys
import time
from collections import Counter
from functools import cache

import icepool

from harness.plain_duel import FRESH, Fighter, act, ladders, margin, next_round

OVER = (FRESH, FRESH)


def wounds_die(attacker, victim):
    fury = icepool.Die([10 + icepool.d10.explode(depth=3), 10], times=[attacker.ws, 100 - attacker.ws])
    return (icepool.d10.map({10: fury}) + margin(attacker, victim)).clip(0, victim.w + 1).simplify()


def one_ladder(fighters, ladder, repeat):
    blows = [wounds_die(fighters[who], fighters[1 - who]) for who in (0, 1)]
    stances = [OVER]

    @cache
    def number(pair):
        stances.append(pair)
        return len(stances) - 1

    @cache
    def action(row, state):
        stance, first, second = state
        if stance == 0:
            return icepool.Die([state])
        outcomes, weights = [], []
        for weight, pair, lands in act(fighters, ladder, row, stances[stance]):
            after = number(next_round(ladder, pair) if row == ladder[-1] else pair)
            if not lands:
                outcomes.append((after, first, second))
            elif row[1] == 0:
                outcomes.append(
                    blows[0].map(lambda n, *, after=after: (after, first, second - n) if n <= second else (0, 1, 0))
                )
            else:
                outcomes.append(
                    blows[1].map(lambda n, *, after=after: (after, first - n, second) if n <= first else (0, 0, 1))
                )
            weights.append(weight)
        return icepool.Die(outcomes, times=weights).simplify()

    @cache
    def whole_round(state):
        die = icepool.Die([state])
        for row in ladder:
            die = die.map(lambda s, *, row=row: action(row, s), star=False)
        return die.simplify()

    start = icepool.Die([(number((FRESH, FRESH)), fighters[0].w, fighters[1].w)])
    return float(start.map(whole_round, star=False, repeat=repeat).probability((0, 1, 0)))


def first_wins(fighters, repeat=30):
    weights = ladders(fighters)
    return sum(w * one_ladder(fighters, ladder, repeat) for ladder, w in weights.items()) / sum(weights.values())


def exchange(attacker, defender):
    """For each defence, the Wounds that the defender and the attacker lose.

    The attacker has a great weapon (Impact, and +10 to any defence) and parries. The defender has a rapier (-1 damage,
    and -10 to any defence), Riposte and Dodge Blow.
    """

    def armour(victim, roll):
        swapped = roll % 10 * 10 + roll // 10 % 10 or 100
        return victim.armour[(swapped > 15) + (swapped > 55) + (swapped > 80)]

    def wounds(landed, striker, victim, die, bonus, confirm):
        """`landed` weighs each armour value, and -1 for no blow."""
        fury = icepool.Die([10 + icepool.d10.explode(depth=3), 10], times=[confirm, 100 - confirm])
        total = die.map({10: fury}) + (striker.s // 10 + bonus - victim.t // 10)
        return icepool.Die(landed).map(lambda worn: 0 if worn < 0 else (total - worn).clip(0))

    def taken(landed):
        return wounds(landed | {-1: 10_000 - landed.total()}, attacker, defender, impact, 0, attacker.ws)

    def dealt(landed, of, confirm):
        through = Counter({worn: count * (110 - attacker.ws) for worn, count in landed.items()})
        return wounds(through | Counter({-1: of * 100 - through.total()}), defender, attacker, icepool.d10, -1, confirm)

    def beating(stops):
        landed = Counter()
        for roll in hits:
            landed[armour(defender, roll)] += 100 - stops(roll)
        return taken(landed)

    impact, hits, skill = icepool.d10.highest(2), range(1, attacker.ws + 1), defender.ws + 10
    ripostes, counters = Counter(), Counter()
    for roll in range(1, skill + 1):
        ripostes[armour(attacker, roll)] += min(roll - 1, attacker.ws)
        counters[armour(attacker, roll)] += attacker.ws * (defender.ag + 10)
    nothing, dodged = icepool.Die([0]), beating(lambda roll: defender.ag + 10)
    return {
        "none": (beating(lambda roll: 0), nothing),
        "parry": (beating(lambda roll: skill), nothing),
        "riposte": (beating(lambda roll: max(skill - roll, 0)), dealt(ripostes, 100**2, skill)),
        "dodge": (dodged, nothing),
        "counter": (dodged, dealt(counters, 100**3, skill)),
    }


if __name__ == "__main__":
    began = time.process_time()
    won = first_wins([Fighter(*each) for each in json.loads(sys.argv[1])])
    print(json.dumps([won, time.process_time() - began]))
