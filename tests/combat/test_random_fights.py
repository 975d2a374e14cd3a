"""Properties of seeded random fights under random switches."""

import re
from collections import Counter
from random import Random

import pytest

from harness.random_play import interruption, next_step, offers, random_line_up, random_rulings, with_dice
from wfrp_phases.combat.history import History
from wfrp_phases.combat.notes import Refused
from wfrp_phases.combat.transition import start, transition
from wfrp_phases.formats.fight_file import FightFile, as_yaml, fight_data, read_fight
from wfrp_phases.formats.replay import outcome
from wfrp_phases.site import PROJECT

ROUNDS = 6


def play(book, seed):
    """The fight file, and each step with the states before and after it."""
    rng = Random(seed)
    rulings = random_rulings(book, rng)
    line_up = random_line_up(book, rulings, rng)
    fight, moves = start(book, line_up, rulings), []
    while fight.round <= ROUNDS:
        assert len(moves) < 100 * ROUNDS, "the rounds do not end"
        step = interruption(fight, rng) if rng.random() < 0.04 else next_step(fight, rng)
        after, events = transition(fight, step)
        moves.append((fight, step, after, events))
        fight = after
    return FightFile(tuple(line_up), rulings=rulings, steps=tuple(move[1] for move in moves)), moves


@pytest.fixture(scope="module")
def fights(book):
    return [play(book, seed) for seed in range(80)]


def everything(fight):
    fighters = [vars(each) | {"kit": each.kit.profile} for each in fight.fighters]
    return fighters, fight.round, fight.phase, fight.ladder, fight.blow, fight.flank, fight.leaving, fight.ruled


def test_an_option_is_accepted_exactly_when_it_is_offered(book, fights):
    rng, answers = Random(1), Counter()
    for fight, *_ in (move for _, moves in fights[:25] for move in moves):
        clock, found = offers(fight, rng)
        for option in rng.sample(found, min(len(found), 10)):
            try:
                transition(fight, with_dice(fight, option, clock, rng))
                refusal = None
            except Refused as refused:
                refusal = refused.why
            assert refusal == option.bar, option.step
            assert all(note.rule in book.rules and note.text(book) for note in (option.bar, option.price) if note)
            answers[refusal is None] += 1
    assert min(answers[True], answers[False]) > 1000


def test_no_action_is_spent_twice(fights):
    spends = 0
    for before, step, after, events in (move for _, moves in fights for move in moves):
        for old, new in zip(before.fighters, after.fighters, strict=True):
            if after.round > before.round and old.presence == "here":
                assert new.marks.count("borrowed") == bool(old.debt)
            elif after.round == before.round:
                assert new.actions_left <= old.actions_left
        mine, sayings = step.who and (before.named(step.who), after.named(step.who)), {each.saying for each in events}
        if step.do in ("attack", "feint", "shoot", "parry", "riposte", "other", "move"):
            old, new = mine
            used = sum(map(bool, new.uses)) - sum(map(bool, old.uses))
            extra = (old.fortune - new.fortune, new.off_hand_used - old.off_hand_used, new.debt != old.debt)
            assert used + sum(extra) + ("swift-comes-last.used" in sayings) == 1, step
            spends += 1
    assert spends > 2000


def test_a_1_attacks_once_a_round(book, fights):
    for file, moves in fights:
        ruled, attacks = book.switches.with_answers(file.rulings), Counter()
        for _, step, after, events in moves:
            sayings = {each.saying for each in events}
            struck = step.do == "counter" or (step.do == "riposte" and ruled.riposte_counts_as_attack)
            struck |= step.do in book.actions and after.blow is not None and step.do != "ready"
            extra = "swift-comes-last.used" in sayings and ruled.swift_attack_ignores_limit
            if struck and not extra and after.named(step.who).kit.profile.a == 1:
                attacks[after.round, step.who] += 1
        assert set(attacks.values()) <= {1}


def test_no_action_pays_for_a_parry_until_the_sacrificed_phase_is_over(fights):
    checked = 0
    for _, moves in fights:
        until = {}
        for _, step, after, events in moves:
            if step.do in ("new-phases", "remove"):
                until.clear()
            if step.do in ("parry", "riposte") and step.pay == "action":
                now = (after.round, -after.phase)
                assert now > until.get(step.who, (0, 0))
                checked += step.who in until
                for event in events:
                    if event.saying in ("parry-sacrifice.paid", "parry-borrows-next-round.paid"):
                        ends = (after.round + event.saying.startswith("parry-borrows"), -event.facts["phase"])
                        until[step.who] = max(ends, now)
    assert checked > 30


def test_a_saved_fight_replays_to_the_same_state(book, fights):
    for file, moves in fights[:20]:
        last = outcome(book, read_fight(as_yaml(fight_data(file)), "saved.yaml", book))
        assert (last.refusal, everything(last.fight)) == (None, everything(moves[-1][2]))


def test_undo_to_any_step_gives_the_state_of_that_step(fights):
    for file, moves in fights[:10]:
        history = History(moves[0][0])
        for step in file.steps:
            history.add(step)
        for length in range(len(moves) - 1, -1, -7):
            history.cut(length)
            assert everything(history.fight) == everything(moves[length][0])


def test_every_event_has_words_and_a_rule(book, fights):
    for event in (event for _, moves in fights for move in moves for event in move[3]):
        assert event.rule in book.rules
        assert "{" not in event.text(book)


def test_the_engine_and_the_narration_know_the_same_sayings(book):
    code = "".join(path.read_text("utf-8") for path in (PROJECT / "engine/wfrp_phases/combat").glob("*.py"))
    assert set(re.findall(r'"([a-z-]+\.[a-z-]+)"', code)) == set(book.narration)
