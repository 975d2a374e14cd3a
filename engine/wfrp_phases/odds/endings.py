"""Every way in which one action and the reactions to it can end, found by playing them on the engine."""

from typing import Any, NamedTuple

from wfrp_phases.combat import attacks, defences, turns
from wfrp_phases.combat.notes import known
from wfrp_phases.combat.outlook import outlook
from wfrp_phases.combat.rolls import Needs
from wfrp_phases.combat.state import Fight, Fighter
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.transition import apply
from wfrp_phases.odds.faces import Faces, Split
from wfrp_phases.odds.tactics import Tactics, reaction
from wfrp_phases.odds.wounds import Harm, Harms


class Ending(NamedTuple):
    chance: float
    fight: Fight
    """With the Wounds still to come off."""
    harm: Harm | None
    """The blow that lands, if one does. That ends the exchange, so there is never a second."""


class Explorer:
    """Serves one line-up under one rulebook. It uses up the fights that it is given."""

    def __init__(self, fight: Fight) -> None:
        self.die = fight.numbers.test_die
        self.any_face = Faces.among(range(1, self.die + 1), self.die)
        self.harms = Harms()

    def action(self, fight: Fight, fighter: Fighter, do: str, target: Fighter, tactics: Tactics) -> list[Ending]:
        if fight.book.actions[do].mechanic not in turns.ATTACKS:
            apply(fight, Step(do, fighter.name))
            return [Ending(1.0, fight, None)]
        found: list[Ending] = []
        for chance, after, faces in self.swings(fight, Step(do, fighter.name, target=target.name, roll="pass")):
            self._react(after, tactics, faces, chance, found)
        return found

    def reactions(self, fight: Fight, tactics: Tactics, faces: Faces, chance: float) -> list[Ending]:
        """The endings from a blow that has been struck with one of `faces`."""
        found: list[Ending] = []
        self._react(fight, tactics, faces, chance, found)
        return found

    def swings(self, fight: Fight, step: Step) -> list[tuple[float, Fight, Faces]]:
        """The fight after each class of attack roll. `step` has the roll `pass`."""
        if step.do != "counter" and attacks.arm_for(fight, fight.named(step.who), step.do).effect.jams_from:
            return self._face_by_face(fight, step)
        hit = fight.copy()
        apply(hit, step)
        if hit.tested is None:  # a blow that cannot miss
            return [(1.0, hit, self.any_face)]
        found = []
        for split in _splits(self.any_face, hit.tested, step.who):
            if split.result == "fail":
                apply(fight, step._replace(roll="fail"))
            found.append((split.chance, hit if split.result == "pass" else fight, split.rolled))
        return found

    def _face_by_face(self, fight: Fight, step: Step) -> list[tuple[float, Fight, Faces]]:
        """For a weapon that reads more from the die than a hit or a miss."""
        classes: dict[object, tuple[Fight, list[int]]] = {}
        for face in range(1, self.die + 1):
            after = fight.copy()
            apply(after, step._replace(roll=face))
            assert after.blow
            after.blow = after.blow._replace(roll=None)
            key = after.blow.stage, after.blow.victim, outlook(after)
            classes.setdefault(key, (after, []))[1].append(face)
        return [(len(faces) / self.die, after, Faces.among(faces, self.die)) for after, faces in classes.values()]

    def _react(self, fight: Fight, tactics: Tactics, faces: Faces, chance: float, found: list[Ending]) -> None:
        response = reaction(fight, tactics)
        if response is None:
            found.append(Ending(chance, fight, None))
            return
        fighter, do, flanks = response
        if do == "take":
            found.append(Ending(chance, fight, self.harms.of(fight, faces)))
            return
        step = Step(do, fighter.name, roll="pass", to="flank" if flanks else None)
        for share, after, die in self.swings(fight, step) if do == "counter" else self._defences(fight, step, faces):
            self._react(after, tactics, die, chance * share, found)

    def _defences(self, fight: Fight, step: Step, faces: Faces) -> list[tuple[float, Fight, Faces]]:
        assert fight.blow
        fighter, foe = fight.named(step.who), fight.fighters[fight.blow.attacker]
        needs, found = defences.offered(fight, fighter, step.do), []

        def branch(chance: float, die: Faces, shown: int | None = None, **rolls: Any) -> None:
            after = fight.copy()
            if shown and after.blow:
                after.blow = after.blow._replace(roll=shown)
            apply(after, step._replace(**rolls))
            found.append((chance, after, die))

        for result, chance, struck, rolled in _splits(faces, needs, step.who):
            if result == "tie":  # no word announces a tie, so one is rolled
                face = next(iter(struck.chances))
                branch(chance, struck, face, roll=face)
            elif result == "pass" and step.do == "riposte" and (second := defences.second_roll(fight, fighter, foe)):
                for fresh in _splits(self.any_face, second, step.who):
                    branch(chance * fresh.chance, fresh.rolled, attack_roll=fresh.result)
            else:
                branch(chance, rolled if result == "pass" else struck, roll=result)
        return found


def _splits(faces: Faces, needs: Needs, who: str) -> list[Split]:
    known(needs.base, who, needs.score)
    return faces.against(needs)
