"""A table to play test fights at. Steps are written as in a fight file, and go through its reader."""

import pytest

from wfrp_phases.combat import options
from wfrp_phases.combat.ladder import upcoming
from wfrp_phases.combat.notes import Refused
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.summary import standing, summary
from wfrp_phases.combat.transition import start, transition
from wfrp_phases.formats.fight_file import fight_from
from wfrp_phases.formats.profile_checks import Roster
from wfrp_phases.formats.step_checks import checked_step
from wfrp_phases.rulebook.records import read

DODGER = {"skills": ["Dodge Blow"]}
FENCER = {"weapon": "rapier", "talents": ["Riposte"]}


def on(name, *phases, ag=30, **profile):
    """A combatant with the dice that give these phases. Unless told: WS and BS 50, SB and TB 3, 12 Wounds."""
    dice = [phase - ag // 10 for phase in phases]
    return {"name": name, "ag": ag, "dice": dice, "ws": 50, "bs": 50, "s": 30, "t": 30, "w": 12, **profile}


class Table:
    def __init__(self, book, *combatants, **rulings):
        file = fight_from({"combatants": list(combatants), "rulings": rulings}, book)
        self.book, self.roster, self.events = book, Roster(book, file.combatants), []
        self.fight = start(book, file.combatants, file.rulings, self.events)

    def __call__(self, who, do, target=None, roll=None, **fields):
        if not isinstance(target, str) or target in ("pass", "fail"):
            target, roll = None, roll if target is None else target
        step = read(Step, {"who": who, "do": do, "target": target, "roll": roll, **fields})
        self.fight, self.events = transition(self.fight, checked_step(step, self.roster))
        assert all(self.told)
        return self

    def __getitem__(self, name):
        return standing(self.fight, self.fight.named(name))

    def refusal(self, *step, **fields):
        """The rule that refuses a step."""
        with pytest.raises(Refused) as refused:
            self(*step, **fields)
        assert refused.value.why.text(self.book)
        return refused.value.why.rule

    def wait(self, **clock):
        return self(None, "wait", **clock)

    def said(self, saying):
        return any(event.saying == saying for event in self.events)

    def facts(self, saying):
        return next(event.facts for event in self.events if event.saying == saying)

    def chance(self, who, do, **fields):
        """How many faces of the d100 pass."""
        step, fighter = Step(do, who, **fields), self.fight.named(who)
        option = (options.action_option if do in self.book.actions else options.defence_option)(
            self.fight, fighter, step
        )
        return len(option.needs.faces(100))

    @property
    def told(self):
        return [event.text(self.book) for event in self.events]

    @property
    def order(self):
        return [(row["phase"], row["who"]) for row in summary(self.fight)["order"]]

    @property
    def to_come(self):
        return [(slot.phase, self.fight.fighters[slot.who].name) for slot in upcoming(self.fight)]
