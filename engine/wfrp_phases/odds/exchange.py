"""One attack and all that answers it, exactly. Both fighters are fresh, and the attacker has the first action."""

from typing import NamedTuple

from wfrp_phases.combat import ladder, options
from wfrp_phases.combat.notes import Note, Refused, known
from wfrp_phases.combat.rolls import Needs
from wfrp_phases.combat.setup import Combatant, Tactic
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.combat.steps import Roll, Step
from wfrp_phases.combat.transition import apply, start
from wfrp_phases.odds import openings, tactics
from wfrp_phases.odds.endings import Ending, Explorer
from wfrp_phases.odds.faces import Faces
from wfrp_phases.odds.wounds import Harm, endures, mixed
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.model import Rulebook


class Toll(NamedTuple):
    """What an exchange does to one fighter."""

    hit: float
    wounds: list[float]
    """The chance of losing none, one, two and so on, whether hit or not."""
    endures: int | None
    """The most Wounds that leave him standing. None where his Wounds are unknown."""

    @property
    def critical(self) -> float | None:
        return None if self.endures is None else sum(self.wounds[self.endures + 1 :], 0.0)

    @property
    def mean(self) -> float:
        return sum(lost * chance for lost, chance in enumerate(self.wounds))


class Line(NamedTuple):
    """One tactic of the defender's: the reason against it, or else its price and both tolls."""

    tactic: Tactic
    bar: Note | None = None
    price: Note | None = None
    attacker: Toll | None = None
    defender: Toll | None = None


class Exchange:
    """Raises `Refused` where the attack itself is not allowed, or its target number is unknown."""

    def __init__(
        self, book: Rulebook, fighters: tuple[Combatant, ...], rulings: dict[str, bool], modifier: int = 0
    ) -> None:
        if len(fighters) != 2:
            raise Unreadable(f"An exchange needs an attacker and a defender, not {len(fighters)} combatants.")
        fight = start(book, [each._replace(arrived=True, dice=()) for each in fighters], rulings)
        top = 2 * max(each.kit.actions for each in fight.fighters) + 1
        in_turn = (tuple(range(top - each.number, 1, -2))[: each.kit.actions] for each in fight.fighters)
        self.fight = openings.dealt(fight, in_turn)
        ladder.move_clock(self.fight, None, top)
        self.attacker, self.defender = self.fight.fighters
        do = "shoot" if self.attacker.kit.weapon.weapon.range else "attack"
        self.step = Step(do, self.attacker.name, target=self.defender.name, roll="pass", modifier=modifier)
        self._explorer, self.struck = Explorer(self.fight), self.fight.copy()
        apply(self.struck, self.step)
        self.hitting = self.passing(self.struck.tested, self.attacker)
        """The attack rolls that hit."""

    def passing(self, needs: Needs | None, who: Fighter) -> range:
        """The faces that pass a test. With no test to roll, they all do."""
        die = self.fight.numbers.test_die
        if needs is None:
            return range(1, die + 1)
        known(needs.base, who.name, needs.score)
        return needs.faces(die) or range(0)

    def lines(self, roll: Roll | None = None) -> list[Line]:
        """Each defence: before the attack is rolled, against a hit (`pass`), or against one roll."""
        return [self.line(tactic, roll) for tactic in tactics.DEFENCES]

    def line(self, tactic: Tactic, roll: Roll | None = None) -> Line:
        option = self.option(tactic)
        if option and option.bar:
            return Line(tactic, option.bar)
        reply = self.attacker.kit.profile.tactics.defence
        return self._line(self.step, roll, reply, tactic)._replace(price=option and option.price)

    def feinted(self, tactic: Tactic) -> Line:
        """The same defence against a feint. The feinter meets a reply with a dodge or his own tactic: the safer."""
        step = self.step._replace(do="feint")
        bar = options.action_option(self.fight, self.attacker, step).bar
        if bar := bar or ((option := self.option(tactic)) and option.bar):
            return Line(tactic, bar)
        own = self._line(step, None, self.attacker.kit.profile.tactics.defence, tactic)
        if self.attacker.kit.dodge is None or not (own.attacker and own.attacker.hit):
            return own
        dodging = self._line(step, None, "dodge", tactic)
        return dodging if dodging.attacker and dodging.attacker.hit < own.attacker.hit else own

    def option(self, tactic: Tactic) -> options.Option | None:
        """A defence against a hit, at its usual price. None for no defence."""
        defender = self.struck.fighters[self.defender.number]
        if tactic == "counter":
            return options.counter_option(self.struck, defender)
        return None if tactic == "none" else options.defence_option(self.struck, defender, Step(tactic, defender.name))

    def stops(self, tactic: Tactic) -> dict[int, float]:
        """For each attack roll that hits, the chance that a parry, riposte or dodge stops it. Empty if it is barred."""
        option, die = self.option(tactic), self.fight.numbers.test_die
        if not (option and (needs := option.needs)):
            return {}
        known(needs.base, self.defender.name, needs.score)
        return {
            face: sum(split.chance for split in Faces.among([face], die).against(needs) if split.result != "fail")
            for face in self.hitting
        }

    def _line(self, step: Step, roll: Roll | None, reply: Tactic, tactic: Tactic) -> Line:
        explorer, endings = self._explorer, list[Ending]()
        try:
            for chance, fight, faces in self._swings(step, roll):
                endings += explorer.reactions(fight, (reply, tactic), faces, chance)
        except Refused as refused:  # only for a number that is unknown
            return Line(tactic, refused.why)
        return Line(tactic, None, None, _toll(self.attacker, endings), _toll(self.defender, endings))

    def _swings(self, step: Step, roll: Roll | None) -> list[tuple[float, Fight, Faces]]:
        fight = self.fight.copy()
        if isinstance(roll, int):
            apply(fight, step._replace(roll=roll))
            return [(1.0, fight, Faces.among([roll], fight.numbers.test_die))]
        swings = self._explorer.swings(fight, step)
        if roll is None:
            return swings
        hits = [swing for swing in swings if swing[1].blow and swing[1].blow.stage == "open"]
        return [(chance / sum(hit[0] for hit in hits), after, faces) for chance, after, faces in hits]


def _toll(fighter: Fighter, endings: list[Ending]) -> Toll:
    harms: dict[Harm, float] = {}
    for chance, _, harm in endings:
        if harm and harm.victim == fighter.number:
            harms[harm] = harms.get(harm, 0) + chance
    hit = sum(harms.values(), 0.0)
    wounds = mixed([([1.0], max(1 - hit, 0.0)), *((harm.chances, share) for harm, share in harms.items())])
    return Toll(hit, wounds, None if fighter.wounds is None else endures(fighter))
