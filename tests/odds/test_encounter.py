import gc
import random
import tracemalloc
from math import sqrt

import pytest

from harness.duellists import WEAPONS, duellist, party
from harness.random_play import next_step, random_line_up, random_rulings
from harness.table import DODGER, Table, on
from wfrp_phases.combat.outlook import left
from wfrp_phases.combat.transition import apply, start
from wfrp_phases.formats.examples import check_examples
from wfrp_phases.formats.replay import replay
from wfrp_phases.odds.duel import Duel
from wfrp_phases.odds.encounter import Encounter, share
from wfrp_phases.odds.precedents import Draws
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.site import PROJECT


def simulated(fight, fights, seed=1, **settings):
    encounter = Encounter(fight, seed, **settings)
    encounter.run(fights)
    return encounter


def rolled_out(fight, fights, **settings):
    """With every die rolled and every step played."""
    encounter, steps = Encounter(fight, 1, **settings), []
    for _ in range(fights):
        encounter.play(encounter.opening(), lambda fight, step: (steps.append(step), apply(fight, step)))
    return encounter, steps


def test_simulated_duels_agree_with_exact_ones(book):
    errors = []
    for seed in range(20):
        rng = random.Random(seed)
        weapons = WEAPONS[:-1] if seed % 5 else ("bow", "pistol", "firearm", "rapier")
        pair = tuple(duellist(rng, name, (0, 5), weapons, t=30) for name in "AB")
        rulings = random_rulings(book, rng)
        exact, fight = Duel(book, pair, rulings).result(), start(book, pair, rulings)
        for encounter in (simulated(fight, 400, seed), rolled_out(fight, 200)[0]):
            win, rounds = encounter.win()["A"], encounter.rounds()
            errors.append((win.value - exact.win[0]) / ((win.most - win.least) / 2))
            errors.append((rounds.value - exact.rounds) / (rounds.most - rounds.value))
    assert sum(abs(error) <= 1 for error in errors) >= 0.9 * len(errors)
    assert max(map(abs, errors)) < 2.1
    assert abs(sum(errors) / len(errors)) < 0.2


@pytest.mark.parametrize("seed", range(6))
def test_a_precedent_has_the_same_endings_wherever_it_is_used(book, monkeypatch, seed):
    rng, play, checked = random.Random(seed), Draws.play, []
    alike = [duellist(rng, "", side=side, weapons=(*WEAPONS, "bow")) for side in "AB"]
    line_up = [each._replace(name=f"{each.side}{at}") for each in alike for at in range(3)]

    def state(fight):
        return [
            vars(each) | {"marks": left(each.marks), "uses": None, "lock_nth": each.lock and each.lock_nth}
            for each in fight.fighters
        ]

    def checking(self, fight, attacker, do, target, rng):
        trial = fight.copy()
        if found := play(self, fight, attacker, do, target, rng):
            pair = trial.fighters[attacker.number], trial.fighters[target.number]
            endings = self.explorer.action(trial, pair[0], do, pair[1], self.tactics)
            checked.append(state(fight) in [state(ending.fight) for ending in endings])
        return found

    monkeypatch.setattr(Draws, "play", checking)
    simulated(start(book, line_up, random_rulings(book, rng)), 15)
    assert len(checked) > 100
    assert all(checked)


def test_a_seed_gives_the_same_totals_however_the_fights_are_split(book):
    rng = random.Random(1)
    fight = start(book, party(rng, "A", 2) + party(rng, "B", 2), {})
    whole, split = simulated(fight, 60), simulated(fight, 7)
    split.run(53)
    assert (whole.win(), whole.down(), whole.rounds()) == (split.win(), split.down(), split.rounds())
    assert whole.rounds() != simulated(fight, 60, seed=2).rounds()


def test_memory_does_not_grow_with_the_fights(book):
    encounter = simulated(Table(book, on("A", 9, 4, w=2), on("B", 8, 5, w=2)).fight, 300)
    tracemalloc.start()
    encounter.run(1500)
    gc.collect()  # also empties the interpreter's free lists, whose size depends on what ran before
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 30_000


def test_the_interval_is_wilsons():
    assert share(81, 263) == pytest.approx((81 / 263, 0.2553, 0.3662), abs=1e-4)
    assert share(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)


def test_every_moment_of_every_example_can_be_fought_on(book):
    fought = 0
    for file in check_examples(book, PROJECT / "rules/examples").values():
        numbers = {"ws": 40, "bs": 40, "s": 60, "t": 30, "w": 12}
        filled = [c._replace(**{k: v for k, v in numbers.items() if getattr(c, k) is None}) for c in file.combatants]
        for moment in replay(book, file._replace(combatants=tuple(filled))):
            if len({each.kit.side for each in moment.fight.fighters if each.fighting}) > 1:
                fought += simulated(moment.fight, 3, arrivals=True).fights
    assert fought > 200


def test_a_blow_in_the_air_is_answered_first(book):
    table = Table(book, on("A", 9, 4, ws=1, bs=0, w=0), on("B", 8, 5, ws=60, w=0))("A", "attack", "B", "pass")
    down = simulated(table.fight, 2000).down()["B"].value
    assert down == pytest.approx(0.4, abs=4 * sqrt(0.24 / 2000))


def test_a_face_down_card_gives_nothing_away(book):
    def odds(do):
        table = Table(book, on("A", 9, 4, w=3), on("B", 8, 5, w=3))("A", do, "B", 20, hidden=True)
        encounter = simulated(table.fight, 100)
        return encounter.win(), encounter.rounds()

    assert odds("feint") == odds("attack")


def test_parting_blows_and_held_actions_come_first(book):
    table = Table(book, on("A", 9, 4, w=99), on("B", 8, 7, w=99, **DODGER), on("C", 12, 5, side="A"))
    table("A", "attack", "B", "fail", phase=9)("B", "move", phase=8)
    steps = [step for step in rolled_out(table.fight, 1)[1] if step.do in ("parting-blow", "attack")]
    assert [(step.do, step.who, step.pay) for step in steps[:2]] == [
        ("parting-blow", "A", None),
        ("attack", "C", "held"),
    ]


def test_those_yet_to_arrive_join_only_when_asked(book):
    fight = Table(book, on("A", 9, 4), on("B", 8, 5), {"name": "Late", "ag": 30, "side": "A", "arrived": False}).fight
    assert list(simulated(fight, 2).down()) == ["A", "B"]
    with pytest.raises(Unreadable, match="Late’s WS, Strength, Toughness and Wounds"):
        simulated(fight, 2, arrivals=True)


@pytest.mark.parametrize(("targeting", "targets"), [("spread", 2), ("weakest", 1)])
def test_targeting(book, targeting, targets):
    heroes = on("A", 13, 12, side="H"), on("B", 11, 10, side="H")
    fight = Table(book, *heroes, on("X", 5, 4, side="F", w=90), on("Y", 5, 4, side="F", w=80)).fight
    first = [step.target for step in rolled_out(fight, 1, targeting=targeting)[1] if step.do == "attack"][:2]
    assert "Y" in first
    assert len(set(first)) == targets


def test_the_prone_get_up_and_archers_load(book):
    fight = Table(book, on("A", 13, 11, weapon="bow"), on("B", 5, 4, conditions=["prone"], w=99)).fight
    assert [step.do for step in rolled_out(fight, 1)[1] if step.do != "take"][:4] == [
        "shoot",
        "reload",
        "stand",
        "attack",
    ]


def test_a_pistol_in_the_off_hand_is_fired_once(book):
    fight = Table(book, on("A", 13, 11, a=2, off_hand="pistol"), on("B", 5, 4, w=99)).fight
    assert [step.do for step in rolled_out(fight, 1)[1] if step.do != "take"][:2] == ["shoot", "attack"]


def test_a_fight_that_cannot_end_is_given_up(book):
    encounter = simulated(Table(book, on("A", 9, 4, ws=0), on("B", 8, 5, ws=0)).fight, 1_000_000)
    assert (encounter.fights, encounter.undecided, encounter.rounds()) == (20, 20, None)


def test_one_side_is_no_encounter(book):
    with pytest.raises(Unreadable, match="two sides"):
        Encounter(Table(book, on("A", 9, 4, side="H"), on("B", 8, 5, side="H")).fight, 1)


@pytest.mark.parametrize("seed", range(8))
def test_any_moment_of_a_random_fight_can_be_fought_on(book, seed):
    rng = random.Random(seed)
    rulings = random_rulings(book, rng)
    fight, decided = start(book, random_line_up(book, rulings, rng, wounds=4), rulings), 0
    for _ in range(40):
        if len({each.kit.side for each in fight.fighters if each.fighting}) < 2:
            break
        decided += sum(simulated(fight, 2, targeting=rng.choice(("spread", "weakest", "random"))).wins.values())
        apply(fight, next_step(fight, rng))
    assert decided
