import random
from collections import Counter, defaultdict
from itertools import product

import pytest

from harness.duellists import duellist
from harness.random_play import random_rulings
from harness.rule_folders import rules_with
from wfrp_phases.combat import damage, defences
from wfrp_phases.combat.notes import Refused
from wfrp_phases.combat.setup import Armour, Combatant, Tactics
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.transition import apply
from wfrp_phases.odds.exchange import Exchange
from wfrp_phases.odds.first import Order
from wfrp_phases.odds.fortune import purchases
from wfrp_phases.odds.tactics import DEFENCES, reaction
from wfrp_phases.rulebook.load import load_rulebook

THUG = Combatant("Thug", 30, ws=50, s=30, t=30, w=12, tactics=Tactics("none"))
FENCER = Combatant("Inez", 40, ws=52, s=30, t=30, w=12, weapon="rapier", talents=("Riposte",), skills=("Dodge Blow",))
D100, D10, SHOWN = range(1, 101), range(1, 11), 12


def after(fight, step):
    fight = fight.copy()
    apply(fight, step)
    return fight


def landed_blows(exchange, step, tactics):
    """Rolls every face of every test die on the engine. Only fights that are equal in every field are merged."""
    landed, waiting = {}, [(0.01, after(exchange.fight, step._replace(roll=face))) for face in D100]
    while waiting:
        merged = {}
        for chance, fight in waiting:
            if response := reaction(fight, tactics):
                key = fight.blow, fight.flank, *(tuple(vars(each).values()) for each in fight.fighters)
                if response[1] == "take":
                    blow = fight.blow
                    key = blow.victim, blow.confirm, damage.location_of(fight.book, blow.roll)
                (landed if response[1] == "take" else merged).setdefault(key, [0, fight])[0] += chance
        waiting = []
        for chance, fight in merged.values():
            fighter, do, flanks = reaction(fight, tactics)
            for face in D100:
                step = Step(do, fighter.name, roll=face, to="flank" if flanks else None)
                try:
                    waiting.append((chance / 100, after(fight, step)))
                except Refused:  # for want of the second roll
                    assert defences.second_roll(fight, fighter, fighter)
                    waiting += [(chance / 10_000, after(fight, step._replace(attack_roll=again))) for again in D100]
    return landed.values()


def wounds_taken(fight):
    """Every damage die through the engine's own step. Anything from SHOWN Wounds up is counted as SHOWN."""
    victim, found = fight.fighters[fight.blow.victim], Counter()
    victim.wounds, confirms = 999, min(fight.blow.confirm, 100) / 100

    def take(chance, **dice):
        found[min(999 - after(fight, Step("take", victim.name, **dice)).named(victim.name).wounds, SHOWN)] += chance

    count = damage.damage_dice(fight, fight.blow)
    for dice in product(D10, repeat=count):
        take(0.1**count * (1 - confirms if 10 in dice else 1), damage=dice, fury="fail")
    tens = confirms * (1 - 0.9**count)
    for depth, last in product(range(4), range(1, 10)):
        take(tens * 0.1 ** (depth + 1), damage=(10,) * count, fury="pass", more=(10,) * depth + (last,))
    found[SHOWN] += tens * 0.1**4
    return found


def assert_matches_brute_force(exchange, line, step, reply):
    hit, wounds = Counter(), defaultdict(Counter)
    for chance, fight in landed_blows(exchange, step, (reply, line.tactic)):
        hit[fight.blow.victim] += chance
        for lost, share in wounds_taken(fight).items():
            wounds[fight.blow.victim][lost] += chance * share
    for who, toll in enumerate((line.attacker, line.defender)):
        spread = toll.wounds + [0] * SHOWN
        assert toll.hit == pytest.approx(hit[who], abs=1e-12)
        assert [*spread[1:SHOWN], sum(spread[SHOWN:])] == pytest.approx(
            [wounds[who][lost] for lost in range(1, SHOWN + 1)], abs=1e-12
        )
        assert sum(toll.wounds) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(6))
def test_every_defence_matches_a_brute_force_over_all_dice(book, seed):
    rng = random.Random(seed)
    rulings = random_rulings(book, rng) | {"riposte-hits-outright": True} if seed else {}
    pair = duellist(rng, "A"), duellist(rng, "B", weapon="rapier")
    exchange = Exchange(book, pair, rulings)
    for line in exchange.lines():
        if not line.bar:
            assert_matches_brute_force(exchange, line, exchange.step, pair[0].tactics.defence)


@pytest.mark.parametrize(
    "rulings",
    [
        {"riposte-tie-parries": True, "riposte-equal-to-ws-succeeds": False, "off-hand-can-riposte": True},
        {"riposte-hits-outright": False},
    ],
)
def test_a_chain_of_ripostes_matches_a_brute_force(book, rulings):
    kit = {"off_hand": "dagger", "armour": Armour(0, 1, 4, 2), "tactics": Tactics("riposte")}
    exchange = Exchange(book, (FENCER._replace(name="A", ws=23, **kit), FENCER._replace(ws=21, **kit)), rulings)
    line = exchange.line("riposte")
    assert line.attacker.hit > 0
    assert_matches_brute_force(exchange, line, exchange.step, "riposte")


@pytest.mark.parametrize("real", [False, True])
def test_a_feint_matches_a_brute_force(book, real):
    exchange = Exchange(
        book, (FENCER._replace(name="A", a=2, ag=60), FENCER), {"failed-defence-makes-feint-real": real}
    )
    line = exchange.feinted("counter")
    assert_matches_brute_force(exchange, line, exchange.step._replace(do="feint"), "dodge")
    assert (line.defender.hit > 0) == real


def test_chances_worked_by_hand(book):
    lines = {line.tactic: line for line in Exchange(book, (THUG, FENCER), {}).lines()}
    assert list(lines) == list(DEFENCES)
    hit = {tactic: line.defender.hit for tactic, line in lines.items()}
    assert hit == pytest.approx({"none": 0.5, "parry": 0.24, "riposte": 0.5 * 0.735, "dodge": 0.3, "counter": 0.3})
    assert lines["riposte"].attacker.hit == pytest.approx(0.5 * 0.265)
    assert lines["counter"].attacker.hit == pytest.approx(0.5 * 0.4 * 0.62)
    # Thirteen Wounds need a 10, a confirmed Fury and then 3 or more.
    assert lines["none"].defender.critical == pytest.approx(0.5 * 0.1 * 0.5 * 0.8)
    assert lines["none"].defender.mean == pytest.approx(0.5 * (5.5 + 0.1 * 0.5 * 5.5 / 0.9))


def test_a_known_roll_sets_the_riposte_and_the_location(book):
    exchange = Exchange(book, (THUG, FENCER._replace(armour=Armour(head=5))), {})
    assert exchange.stops("riposte")[22] == pytest.approx(0.3)
    assert exchange.stops("parry")[22] == pytest.approx(0.52)
    assert exchange.line("riposte", 22).attacker.hit == pytest.approx(0.3)
    assert exchange.line("none", 10).defender.wounds[0] == pytest.approx(0.5)  # 10 strikes the head
    assert exchange.line("none", 22).defender.wounds[0] == 0
    assert exchange.line("parry", "pass").defender.hit == pytest.approx(0.48)
    assert exchange.line("parry", 77).defender.hit == 0


def test_a_defence_that_is_not_allowed_gives_its_rule(book):
    lines = Exchange(book, (FENCER, THUG), {}).lines()
    assert [line.bar and line.bar.rule for line in lines] == [None, None, "riposte", "who-may-dodge", "who-may-dodge"]


def test_a_helpless_victim_is_always_hit_for_an_added_die(book):
    toll = Exchange(book, (THUG._replace(ws=0), FENCER._replace(conditions=("helpless",))), {}).line("none").defender
    assert (toll.hit, toll.mean) == pytest.approx((1, 11))


def test_an_unknown_number_bars_only_what_needs_it(book):
    lines = Exchange(book, (THUG, FENCER._replace(s=None, w=None)), {}).lines()
    assert (lines[1].defender.hit, lines[1].defender.critical) == (pytest.approx(0.24), None)
    assert "Inez’s Strength" in lines[2].bar.text(book)


def test_an_edited_number_and_a_new_weapon_follow(tmp_path):
    edits = """rules:
      - {replaces: counter, numbers: {flank_bonus: 20}}
      - {replaces: great-weapon, weapon: {effect: {spare_damage_dice: 1, attack: -50}}}
    """
    book = load_rulebook(rules_with(tmp_path, {"our-table/edit.yaml": edits}))
    assert Exchange(book, (THUG, FENCER), {}).line("counter").attacker.hit == pytest.approx(0.5 * 0.4 * 0.72)
    toll = Exchange(book, (THUG._replace(ws=51, weapon="great weapon"), FENCER), {}).line("none", "pass").defender
    assert toll.wounds[1:3] == pytest.approx([0.001, 0.007])  # the best of three dice


@pytest.mark.parametrize(("agilities", "doubles"), [((55, 25), True), ((38, 38), True), ((31, 39), False)])
def test_who_acts_first_matches_a_count_of_all_dice(book, agilities, doubles):
    rolls = [dice for dice in product(D10, repeat=2) if doubles or dice[0] != dice[1]]
    mine, theirs = agilities
    tie = 0.5 if mine == theirs else mine > theirs

    def ahead(pick, boosts):
        gaps = [pick(a) + boost + mine // 10 - max(b) - theirs // 10 for a, b, boost in product(rolls, rolls, boosts)]
        return sum(gap > 0 or (gap == 0 and tie) for gap in gaps) / len(gaps)

    order = Order(book, (THUG._replace(ag=mine), FENCER._replace(ag=theirs)), {"doubles-act-twice": doubles})
    assert order.first(0) == pytest.approx(ahead(max, [0])) == pytest.approx(1 - order.first(1))
    assert order.all_first(0) == pytest.approx(ahead(min, [0]))
    assert order.first_with_fortune(0) == pytest.approx(ahead(max, D10))


def test_what_fortune_buys(book):
    pair = THUG, FENCER
    bought = {each[:3]: each for each in purchases(Exchange(book, pair, {}), Order(book, pair, {}))}
    assert bought["Thug", "fortune-reroll", "attack"].bought == pytest.approx(0.75)
    assert bought["Thug", "fortune-action", "attack"].bar.rule == "attack-limit"
    assert bought["Inez", "fortune-reroll", "dodge"].bought == pytest.approx(0.64)
    assert bought["Inez", "fortune-defence", "parry"][3:5] == pytest.approx((0, 0.52))
