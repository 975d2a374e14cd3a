"""Random fighters for the odds, with every weapon, melee talent and tactic."""

from wfrp_phases.combat.setup import Armour, Combatant, Tactics

WEAPONS = ("hand weapon", "rapier", "rapier", "foil", "great weapon", "flail", "spear", "quarterstaff", "none")


def duellist(rng, name, wounds=(3, 9), weapons=WEAPONS, **fixed):
    weapon = rng.choice(weapons)
    talents = [each for each in ("Swift Fighter", "Strike Mighty Blow") if rng.random() < 0.4]
    tactics = ["none", "parry", "dodge", "counter", "counter", *["riposte"] * 6 * (weapon in ("rapier", "foil"))]
    return Combatant(
        name,
        ag=rng.choice((25, 38, 38, 44, 57)),
        **{score: rng.randint(28, 62) for score in ("ws", "bs", "s", "t")},
        a=rng.randint(1, 3),
        w=rng.randint(*wounds),
        armour=Armour(*(rng.randint(0, 4) for _ in range(4))),
        weapon=weapon,
        off_hand=rng.choice(("", "dagger", "shield")),
        skills=("Dodge Blow",) * rng.randint(1, 2),
        talents=("Riposte", *talents),
        tactics=Tactics(rng.choice(tactics)),
        out_at_zero=rng.random() < 0.3,
    )._replace(**fixed)


def party(rng, side, size):
    """Of ordinary strength and Wounds."""
    return [
        duellist(rng, f"{side} {at}", (10, 14), WEAPONS[:-1], side=side, t=rng.randint(28, 45))._replace(
            armour=Armour(*(rng.randint(0, 2) for _ in range(4))), a=rng.randint(1, 2)
        )
        for at in range(size)
    ]
