"""The engine's yes or no to each option, and what each switch would make of it."""

from contextlib import suppress
from typing import NamedTuple

from wfrp_phases.combat import defences, options, turns
from wfrp_phases.combat.notes import Note, note
from wfrp_phases.combat.options import Option
from wfrp_phases.combat.rolls import Needs
from wfrp_phases.combat.state import Fight
from wfrp_phases.combat.steps import Step
from wfrp_phases.rulebook.model import Rulebook
from wfrp_phases.views.can_i.moment import Impossible, opening, staged
from wfrp_phases.views.can_i.question import FOE, HERO, Question


class Move(NamedTuple):
    """Something that the hero might want to do."""

    title: str
    rule: str
    step: Step
    defends: bool = False


class Verdict(NamedTuple):
    allowed: bool
    notes: list[Note]
    """The price of a yes, or the reason for a no."""
    chance: str = ""


class Otherwise(NamedTuple):
    """The verdict if one switch had its other answer."""

    switch: str
    answer: bool
    verdict: Verdict


class Answer(NamedTuple):
    verdict: Verdict
    otherwise: list[Otherwise]

    @property
    def reversals(self) -> list[Otherwise]:
        """The switches that turn yes to no or no to yes, and do not just change the price or the chance."""
        return [each for each in self.otherwise if each.verdict.allowed != self.verdict.allowed]


def moves(book: Rulebook) -> dict[str, Move]:
    """By the name that an address or an argument asks for them."""
    found = {
        "parry": Move("Parry", "parry", Step("parry", HERO, pay="action"), True),
        "parry-off-hand": Move("Parry with the off hand", "off-hand-parry", Step("parry", HERO, pay="off-hand"), True),
        "parry-fortune": Move("Parry with fortune", "fortune-defence", Step("parry", HERO, pay="fortune"), True),
        "riposte": Move("Riposte", "riposte", Step("riposte", HERO, pay="action"), True),
        "riposte-off-hand": Move("Riposte with the off hand", "riposte", Step("riposte", HERO, pay="off-hand"), True),
        "riposte-fortune": Move("Riposte with fortune", "fortune-defence", Step("riposte", HERO, pay="fortune"), True),
        "dodge": Move("Dodge", "dodge-blow", Step("dodge", HERO), True),
        "dodge-still": Move("Dodge on the spot", "dodge-move", Step("dodge", HERO, move=0), True),
        "dodge-fortune": Move("Dodge with fortune", "fortune-defence", Step("dodge", HERO, pay="fortune"), True),
        "counter": Move("Dodge and counter", "counter", Step("counter", HERO), True),
        **{each: Move(book.rules[each].title, each, Step(each, HERO, target=FOE)) for each in book.actions},
        "hold": Move("Hold", "actions-can-be-held", Step("hold", HERO)),
        "attack-fortune": Move(
            "Attack with fortune", "fortune-action", Step("attack", HERO, target=FOE, pay="fortune")
        ),
    }
    for place in range(1, book.numbers.actions_per_round + 1):
        found[f"boost{place}"] = Move(f"Hurry action {place}", "fortune-boost", Step("fortune", HERO, action=place))
    return found


def answers(
    book: Rulebook, question: Question, rulings: dict[str, bool], asked: dict[str, Move]
) -> tuple[Fight, dict[str, Answer]]:
    """The moment and the answer on each move. Raises `Impossible`."""
    line_up = opening(book, question)
    fight = staged(line_up, question, rulings)
    found = {name: Answer(_verdict(fight, move.step), []) for name, move in asked.items()}
    for switch, answer in fight.ruled.answers().items():
        with suppress(Impossible):  # then the question would not arise
            flipped = staged(line_up, question, {**rulings, switch: not answer})
            for name, (verdict, otherwise) in found.items():
                other = _verdict(flipped, asked[name].step)
                if other != verdict and (other.allowed or verdict.allowed):
                    otherwise.append(Otherwise(switch, not answer, other))
    for verdict, otherwise in found.values():
        otherwise.sort(key=lambda each: each.verdict.allowed == verdict.allowed)
    return fight, found


def _verdict(fight: Fight, step: Step) -> Verdict:
    parts = _options(fight, step)
    if bar := next((part.bar for part in parts if part.bar), None):
        return Verdict(False, [bar])
    chances = [chance for part in parts if (chance := _chance(fight, part.needs))]
    return Verdict(True, [part.price for part in parts if part.price], ", then ".join(chances))


def _options(fight: Fight, step: Step) -> list[Option]:
    """What the engine offers for each part of a move."""
    hero = fight.named(HERO)
    match step.do:
        case "counter":
            dodge = options.defence_option(fight, hero, Step("dodge", HERO, to="flank"))
            return [dodge, options.counter_option(fight, hero)]
        case "parry" | "riposte" | "dodge":
            option = options.defence_option(fight, hero, step)
            if step.move == 0 and not option.bar:
                return [option._replace(bar=defences.move_bar(fight, hero, "aside", 0))]
            return [option]
        case "hold":
            nth = turns.choose(fight, hero)
            bar = nth if isinstance(nth, Note) else turns.hold_bar(fight, hero, nth)
            return [Option(step, bar, note("two-actions.free", rule="actions-can-be-held"))]
        case "fortune":
            boost = options.boost_options(fight, hero)[(step.action or 1) - 1]
            return [boost._replace(price=note("fortune-action.price", rule="fortune-boost"))]
    return [options.action_option(fight, hero, step)]


def _chance(fight: Fight, needs: Needs | None) -> str:
    die = fight.numbers.test_die
    faces = needs.faces(die) if needs else None
    if needs is None or faces is None:
        return ""
    tie = f"; {needs.floor:02} only parries" if needs.ties and needs.floor in range(1, faces.stop) else ""
    return f"roll {faces[0]:02}–{faces[-1]:02} ({len(faces) / die:.0%}){tie}" if faces else f"no roll can pass{tie}"
