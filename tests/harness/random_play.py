"""Random legal fights, chosen from what the engine offers."""

from wfrp_phases.combat import dice, ladder, options
from wfrp_phases.combat.setup import Armour, Combatant
from wfrp_phases.combat.steps import Step


def random_rulings(book, rng):
    return {switch: rng.random() < 0.5 for switch in book.switches.answers() if rng.random() < 0.6}


def random_line_up(book, rulings, rng, size=4, wounds=25):
    def some(names, chance):
        return tuple(name for name in names if rng.random() < chance)

    return [
        Combatant(
            f"F{number}",
            rng.randint(5, 70),
            side=f"side {number % 2}",
            **{score: rng.randint(30, 75) for score in ("ws", "bs", "s", "t", "wp")},
            a=rng.randint(1, 3),
            w=wounds,
            mag=2,
            fortune=rng.randint(0, 3),
            armour=Armour(*(rng.randint(0, 3) for _ in range(4))),
            weapon=rng.choice(["rapier"] * 12 + list(book.weapons)),
            off_hand=rng.choice(["", "dagger", "shield"]),
            skills=some(["Dodge Blow"], 0.7),
            talents=some(["Riposte"], 0.6) + some(book.talents, 0.2),
            dice=dice.phase_dice(book, book.switches.with_answers(rulings), rng),
        )
        for number in range(size)
    ]


def offers(fight, rng):
    """The state with the clock at the next turn, and all the options in it, allowed or not."""
    blow, standing = fight.blow, [each for each in fight.fighters if each.fighting]
    if blow and blow.stage in ("open", "through"):
        victim = fight.fighters[blow.victim]
        found = options.defence_options(fight, victim)
        dodges = [Step("dodge", victim.name, to=to) for to in ("away", "flank", "flank")]
        return {}, found + [options.defence_option(fight, victim, step) for step in dodges]
    if fight.flank and (found := options.counter_option(fight, fight.fighters[fight.flank.who])).bar is None:
        return {}, [found]
    if fight.leaving and fight.leaving.foes:
        return {}, [options.Option(Step("parting-blow", fight.fighters[min(fight.leaving.foes)].name))]
    slot = next(ladder.upcoming(fight), None)
    if slot is None or len(standing) < 2:
        return {}, [options.Option(Step("wait", round=fight.round + 1))]
    ahead, clock = fight.copy(), {"phase": min(slot.phase, fight.phase)}
    ladder.move_clock(ahead, None, clock["phase"])
    up, other = ahead.fighters[slot.who], ahead.fighters[rng.choice(standing).number]
    found = []
    for fighter, pay in ((up, None), (other, rng.choice([None, "fortune"]))):
        target = rng.choice([each.name for each in standing if each.name != fighter.name])
        listed = options.action_options(ahead, fighter, target, pay)
        found += listed + [each for each in listed if each.step.do in ("attack", "feint", "shoot")] * 5
    return clock, found + options.boost_options(ahead, other, rng.randint(1, 10))


def with_dice(fight, option, clock, rng):
    step = option.step._replace(**clock)
    if step.do == "take" and not option.bar:
        return dice.with_damage(fight, step, rng)
    if option.needs or step.do == "parting-blow":
        step = step._replace(roll=rng.randint(1, 70))
    second = {"riposte": "attack_roll", "manoeuvre": "against"}.get(step.do)
    return step._replace(**{second: rng.randint(1, 100)}) if second else step


def interruption(fight, rng):
    """A step of the GM's, which may come at any moment."""
    book, who = fight.book, rng.choice(fight.fighters)
    here = [each.name for each in fight.fighters if each.presence == "here"]
    return rng.choice(
        [
            Step("new-phases", rolls={name: dice.phase_dice(book, fight.ruled, rng) for name in here}),
            Step("suffer", who.name, condition=rng.choice(list(book.conditions)), rounds=1),
            Step("order", order=tuple(rng.sample(here, len(here)))),
            Step("remove" if who.presence == "here" else "arrive", who.name),
        ]
    )


def next_step(fight, rng):
    clock, found = offers(fight, rng)
    return with_dice(fight, rng.choice([each for each in found if each.bar is None]), clock, rng)
