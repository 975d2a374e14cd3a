"""What is known of a test die that has not been looked at.

One step stands for a whole class of faces. The die still matters afterwards, since it sets a riposte's floor and the
hit location, so its spread travels with the blow.
"""

from collections.abc import Collection
from itertools import accumulate
from typing import NamedTuple

from wfrp_phases.combat.rolls import Needs


class Split(NamedTuple):
    """One result of a test that answers a blow."""

    result: str
    chance: float
    struck: "Faces"
    """The blow's die, given this result."""
    rolled: "Faces"
    """The test's own die, where it passed."""


class Faces:
    def __init__(self, weights: dict[int, float], die: int) -> None:
        total = sum(weights.values())
        self.chances = {face: weight / total for face, weight in weights.items() if weight > 0}
        self.die = die
        self._splits: dict[Needs, list[Split]] = {}

    @classmethod
    def among(cls, faces: Collection[int], die: int) -> "Faces":
        return cls(dict.fromkeys(faces, 1.0), die)

    def against(self, needs: Needs) -> list[Split]:
        """The results that a test can have against this die. Its target number must be known."""
        if needs not in self._splits:
            passing = needs.faces(self.die)
            found = self._by_floor(needs) if passing is None else self._apart(passing)
            self._splits[needs] = [split for split in found if split.chance > 0]
        return self._splits[needs]

    def _apart(self, passing: range) -> list[Split]:
        return [
            Split("pass", len(passing) / self.die, self, Faces.among(passing, self.die)),
            Split("fail", (self.die - len(passing)) / self.die, self, self),
        ]

    def _by_floor(self, needs: Needs) -> list[Split]:
        """For a test that has to beat this die."""
        die = self.die
        weights: dict[str, dict[int, float]] = {"pass": {}, "tie": {}, "fail": {}}
        opening, last = [0.0] * (die + 2), 0
        for face, chance in self.chances.items():
            test = needs._replace(floor=face)
            passing, ties = test.faces(die) or range(0), test.result(face, "") == "tie"
            weights["pass"][face] = chance * len(passing) / die
            weights["tie"][face] = chance * ties / die
            weights["fail"][face] = chance * (die - len(passing) - ties) / die
            if passing:  # the floor moves only the first passing face
                opening[passing.start] += chance
                last = passing.stop
        rolled = Faces(dict(enumerate(accumulate(opening[:last]))), die)
        return [Split(result, sum(each.values()), Faces(each, die), rolled) for result, each in weights.items()]
