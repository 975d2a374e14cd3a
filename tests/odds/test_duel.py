import random

import pytest

from harness import plain_duel
from harness.duellists import duellist
from harness.plain_duel import Fighter, combatants
from harness.random_play import random_rulings
from harness.rule_folders import rules_with
from wfrp_phases.combat import outlook
from wfrp_phases.combat.notes import Refused
from wfrp_phases.combat.setup import Combatant, Tactics
from wfrp_phases.odds import legs, openings
from wfrp_phases.odds.duel import Duel
from wfrp_phases.odds.precedents import Precedents
from wfrp_phases.odds.wounds import endures
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.load import load_rulebook

PLAIN = combatants((Fighter(45, 35, 35, 38, 2, 12, 1, True, True), Fighter(35, 45, 45, 25, 1, 12, 1, False, True)))
DUMMY = Combatant("B", 30, ws=0, s=30, t=30, w=0, tactics=Tactics("none"))


def result(book, *pair, **rulings):
    return Duel(book, pair, rulings).result()


def test_the_plain_duel(book):
    assert result(book, *PLAIN).win == pytest.approx((0.808683858287, 0.191316141713), abs=1e-12)


@pytest.mark.parametrize("seed", range(8))
def test_plain_duels_match_a_model_written_apart(book, seed):
    rng = random.Random(seed)
    first, second = (plain_duel.random_fighter(rng, rng.randint(0, 3)) for _ in "AB")
    fighters = first, second._replace(ag=first.ag) if seed == 0 else second
    won, rounds = plain_duel.duel(fighters)
    found = result(book, *combatants(fighters))
    assert found.win == pytest.approx((won, 1 - won), abs=1e-9)
    assert found.rounds == pytest.approx(rounds, abs=1e-8)


def by_plain_sums(duel):
    """The same legs, summed one Wound at a time in floats."""
    (opening,) = (fight for _, fight in openings.ladders(duel.fight, *openings.both_rolls(duel.fight)))
    found, wins = legs.Legs(Precedents(opening, duel.tactics), opening.copy()), {}

    def win(moment, left):
        if min(left) < 0:
            return left[1] < 0
        if (moment, left) not in wins:
            wins[moment, left] = sum(
                chance
                * share
                / key[0].hurts
                * win(key[1], (left[0], left[1] - n) if key[0].victim else (left[0] - n, left[1]))
                for key, chance in found.from_moment[moment].items()
                if isinstance(key, tuple)
                for n, share in enumerate(key[0].chances)
                if n
            )
        return wins[moment, left]

    return win(found.first, tuple(map(endures, opening.fighters)))


@pytest.mark.parametrize("seed", range(6))
def test_the_packed_sums_match_plain_ones(book, seed):
    rng = random.Random(seed)
    first = duellist(rng, "A", ag=31, dice=(3, 8), weapon="rapier", tactics=Tactics("riposte"))
    duel = Duel(book, (first, duellist(rng, "B", (1, 12), ag=45, dice=(1, 6), tactics=Tactics("counter"))), {})
    assert duel.result().win[0] == pytest.approx(by_plain_sums(duel), abs=1e-12)


@pytest.mark.parametrize("seed", range(10))
def test_swapping_the_fighters_swaps_the_result(book, seed):
    rng = random.Random(seed)
    pair, rulings = (duellist(rng, "A"), duellist(rng, "B")), random_rulings(book, rng)
    one, other = result(book, *pair, **rulings), result(book, *pair[::-1], **rulings)
    assert (*one.win, one.rounds) == pytest.approx((*other.win[::-1], other.rounds), abs=1e-10)
    assert sum(one.win) == pytest.approx(1, abs=1e-10)


@pytest.mark.parametrize("seed", range(6))
def test_merging_moments_changes_nothing(book, monkeypatch, seed):
    rng = random.Random(seed)
    duel = Duel(book, (duellist(rng, "A"), duellist(rng, "B")), random_rulings(book, rng))
    merged = duel.result()
    monkeypatch.setattr(
        legs, "outlook", lambda fight: (fight.phase, *(tuple(vars(f).values()) for f in fight.fighters))
    )
    monkeypatch.setattr(Precedents, "ends", Precedents._explore)
    monkeypatch.setattr(legs.Legs, "shape", lambda self: self)
    apart = duel.result()
    assert (*merged.win, merged.rounds) == pytest.approx((*apart.win, apart.rounds), abs=1e-10)


def test_no_field_of_a_fighter_is_overlooked(book):
    handled = {"marks", "lock", "lock_nth", "debt", "engaged"}
    ladder = {"phases", "standing", "rank", "standing_rank", "rerolled"}
    no_bearing = {"number", "kit", "name", "presence", "wounds", "fortune", "out", "uses", "last_target"}
    assert set(vars(Duel(book, PLAIN, {}).fight.fighters[0])) == {*outlook.BEARING, *handled, *ladder, *no_bearing}


def test_given_dice_and_the_roll_off(book):
    sure = DUMMY._replace(ws=100, dice=(5, 5))
    assert result(book, sure._replace(name="A"), sure).win == pytest.approx((0.5, 0.5))
    assert result(book, sure._replace(name="A", ag=31), sure) == ((1, 0), 0, 1)
    assert result(book, sure._replace(name="A", dice=(4, 4), ag=39), sure).win == (0, 1)
    with pytest.raises(Refused):
        result(book, sure._replace(name="A"), sure, **{"doubles-act-twice": False})


@pytest.mark.parametrize(("attacks", "a_round"), [(1, 1), (2, 2), (3, 3)])
def test_attacks_a_round_with_swift_fighter_for_the_third(book, attacks, a_round):
    found = result(book, DUMMY._replace(name="A", ws=50, a=attacks), DUMMY)
    assert found.rounds == pytest.approx(1 / (1 - 0.5**a_round))


def test_a_minion_goes_down_at_zero(book):
    hero, victim = PLAIN[0], PLAIN[1]._replace(w=7)
    assert result(book, hero, victim._replace(out_at_zero=True)) == result(book, hero, victim._replace(w=6))


def test_a_tiring_weapon_has_impact_for_one_round(book):
    # Only a 10 gets through: 19 in 100 in the first round, then 1 in 10.
    wielder = DUMMY._replace(name="A", ws=100, weapon="morning star")
    assert result(book, wielder, DUMMY._replace(armour=9)).rounds == pytest.approx(1 + 0.81 * 10)


def test_a_duel_that_cannot_end_says_so(book):
    assert result(book, DUMMY._replace(name="A"), DUMMY) == ((0, 0), pytest.approx(1), None)
    wall = DUMMY._replace(ws=100, off_hand="dagger", tactics=Tactics("parry"))
    assert result(book, wall._replace(name="A"), wall) == ((0, 0), pytest.approx(1), None)


def test_fury_ends_a_duel_through_any_armour(book):
    found = result(book, DUMMY._replace(name="A", ws=100), DUMMY._replace(armour=200))
    assert found.win == pytest.approx((1, 0))
    assert found.rounds == pytest.approx(1e20)


def test_rulings_that_are_not_read_change_nothing(book):
    rng = random.Random(3)
    first = duellist(rng, "A", weapon="rapier", tactics=Tactics("riposte"), dice=(2, 9))
    duel = Duel(book, (first, duellist(rng, "B", tactics=Tactics("parry"), dice=(3, 4))), {})
    base, read = duel.rulings_read()
    moved = {ruling for ruling, other in duel.flipped(list(book.switches.answers())) if other != base}
    assert {"riposte-hits-outright", "parry-borrows-next-round"} <= moved <= set(read)
    assert "counter-costs-action" not in read


def test_an_edited_die_follows(book, tmp_path):
    edited = load_rulebook(
        rules_with(tmp_path, {"t/e.yaml": "rules: [{replaces: phase-roll, numbers: {phase_die: 2}}]"})
    )
    only_roll = result(book, *(each._replace(dice=(1, 2)) for each in PLAIN))
    assert result(edited, *PLAIN, **{"doubles-act-twice": False}) == only_roll


@pytest.mark.parametrize(
    ("pair", "words"),
    [
        ((PLAIN[0]._replace(ws=None, t=None), PLAIN[1]._replace(w=None)), "A’s WS and Toughness; B’s Wounds"),
        ((PLAIN[0]._replace(weapon="bow"), PLAIN[1]), "A’s BS"),
        ((PLAIN[0]._replace(w=201), PLAIN[1]), "up to 200 Wounds"),
        ((PLAIN[0]._replace(actions=6), PLAIN[1]), "Give the phase dice"),
        (PLAIN[:1], "two combatants, not 1"),
    ],
)
def test_what_cannot_be_answered_says_why(book, pair, words):
    with pytest.raises(Unreadable, match=words):
        result(book, *pair)
