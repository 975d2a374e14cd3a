"""Plays the steps that lead to a described moment, so that the engine alone decides what it allows."""

from wfrp_phases.combat.notes import Note, Refused
from wfrp_phases.combat.setup import Combatant, CustomWeapon
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Edit, Roll, Step
from wfrp_phases.combat.transition import apply, start
from wfrp_phases.formats.profile_checks import MOST_NUMBER
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.can_i.question import BORROWED, FOE, HERO, REACTIONS, UNSPENT, Question

ARCHER = "Archer"
_PROVOKED_BY = {"riposte": "strike", "counter": "strike", "feint-counter": "feint", "parting": "move"}
"""The blows that answer something of the hero's, with that action's mechanic."""


class Impossible(Exception):
    """The moment as described cannot come about."""

    def __init__(self, cause: str, rule: str = "") -> None:
        super().__init__(cause)
        self.cause, self.rule = cause, rule


def opening(book: Rulebook, question: Question) -> Fight:
    """The line-up, which is the same under any rulings.

    The opponents buy their actions with fortune, so they can strike at any moment. The foe keeps rolled ones at the
    foot of the round, to pay for a counter.
    """
    fencing = [(each, group) for each, talent in book.talents.items() for group in talent.ripostes_with][:1]
    qualities = (question.quality,) if question.quality else ()
    foe = Combatant(
        FOE,
        0,
        ws=MOST_NUMBER,
        bs=MOST_NUMBER,
        a=book.numbers.most_attacks,
        fortune=MOST_NUMBER,
        weapon=CustomWeapon(group=fencing[0][1] if fencing else None, qualities=qualities),
        skills=tuple(book.skills),
        talents=tuple(each for each, _ in fencing),
    )
    dice = tuple(range(1, len(question.actions) + 1))
    archers = [foe._replace(name=ARCHER, weapon=CustomWeapon(range=(1, 2)))] * (question.blow == "shot")
    fight = start(book, [question.hero._replace(dice=dice), foe._replace(dice=dice), *archers], {})
    apply(fight, Step("edit", FOE, set=Edit(phases=(1,) * len(dice))))
    apply(fight, Step("edit", HERO, set=Edit(phases=tuple(phase for phase, _ in question.actions))))
    return fight


def staged(line_up: Fight, question: Question, rulings: dict[str, bool]) -> Fight:
    """The fight at the moment described. Raises `Impossible`."""
    fight = line_up.copy()
    fight.ruled = fight.ruled.with_answers(rulings)
    try:
        provoking = _play_the_round(fight, question)
        apply(fight, Step("wait", phase=question.now))
        if question.owes:
            _defend(fight, "parry", question.now)
            if not fight.named(HERO).debt:
                raise Impossible(f"{HERO} had an action to pay with, and no need to borrow.", "parry-sacrifice")
        if question.blow in ("none", "shot", "parting"):  # any other blow engages the two by itself
            apply(fight, Step("edit", HERO, set=Edit(engaged=(FOE,) * question.engaged)))
        if question.condition:
            apply(fight, Step("suffer", HERO, condition=question.condition))
        apply(fight, Step("wait"))
        for step in _exchange(question, provoking):
            apply(fight, step)
    except Refused as refused:
        raise Impossible(refused.why.text(fight.book), refused.why.rule) from None
    return fight


def _play_the_round(fight: Fight, question: Question) -> str:
    """Spends the hero's actions. One that draws the blow in question is left for the exchange, and returned."""
    hero, now, provoking = fight.named(HERO), question.now, ""
    if any(use == BORROWED for _, use in question.actions):
        for phase, _ in question.actions:
            apply(fight, Step("pass", HERO, phase=phase))
        _defend(fight, "parry", fight.phase)
        apply(fight, Step("wait", round=fight.round + 1))
    if question.off_hand_used:
        apply(fight, Step("edit", HERO, set=Edit(off_hand_used=True)))
    for nth, (phase, use) in zip(hero.by_phase(), question.actions, strict=True):
        if (hero.marks[nth] == BORROWED) != (use == BORROWED):
            raise Impossible(f"The action borrowed would be that of phase {phase}.", "parry-borrows-next-round")
        if use in (UNSPENT, BORROWED, hero.uses[nth]):  # a full action may have taken this one already
            continue
        if use in REACTIONS:
            paid = _defend(fight, use, max(phase, now))
            if not hero.uses[nth]:
                raise Impossible(f"It would not cost phase {phase}. {paid.text(fight.book)}", paid.rule)
        elif phase < now:
            raise Impossible(f"It is phase {now}, so {HERO}’s phase {phase} is still to come.", "phases")
        elif phase == now and not provoking and fight.book.actions[use].mechanic == _PROVOKED_BY.get(question.blow):
            provoking = use
        else:
            if hero.engaged:  # only by an earlier blow of our own staging
                apply(fight, Step("edit", HERO, set=Edit(engaged=())))
            apply(fight, Step(use, HERO, phase=phase))
    return provoking


def _defend(fight: Fight, defence: str, phase: int) -> Note:
    """An earlier blow, and a defence that an action paid for. Returns what the engine says of the payment."""
    events: list[Note] = []
    apply(fight, _foe("attack", "pass")._replace(phase=phase))
    apply(fight, Step(defence, HERO, pay="action", roll="pass"), events)
    return events[0]


def _foe(do: str, roll: Roll) -> Step:
    return Step(do, FOE, target=HERO, roll=roll, pay="fortune")


def _exchange(question: Question, provoking: str) -> list[Step]:
    roll = question.roll
    strike = Step(
        provoking or ("feint" if question.blow == "feint-counter" else "attack"), HERO, target=FOE, roll="pass"
    )
    counter = [strike, _foe("dodge", "pass")._replace(to="flank"), _foe("counter", roll)]
    return {
        "none": [],
        "hit": [_foe("attack", roll)],
        "miss": [_foe("attack", "fail")],
        "shot": [_foe("shoot", roll)._replace(who=ARCHER)],
        "failed-parry": [_foe("attack", roll), Step("parry", HERO, roll="fail")],
        "feint": [_foe("feint", roll)],
        "riposte": [
            strike._replace(roll=1, modifier=MOST_NUMBER),
            _foe("riposte", max(roll, 2))._replace(attack_roll=roll),
        ],
        "counter": counter,
        "feint-counter": counter,
        "parting": [Step(provoking or "move", HERO), _foe("parting-blow", roll)],
    }[question.blow]
