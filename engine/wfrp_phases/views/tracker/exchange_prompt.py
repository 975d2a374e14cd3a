"""The prompts inside an exchange: the defence, the damage, the counter and parting blows."""

from wfrp_phases.combat import attacks, damage, defences, options
from wfrp_phases.combat.notes import Refused
from wfrp_phases.combat.options import Option
from wfrp_phases.combat.setup import Tactic
from wfrp_phases.combat.state import Blow, Fight, Fighter
from wfrp_phases.combat.steps import Edit, Pay, Step
from wfrp_phases.combat.transition import transition
from wfrp_phases.views.tracker.desk import Desk
from wfrp_phases.views.tracker.prompt import Choice, Prompt, chance, offered

WANTS = {
    "damage.dice-count": "damage",
    "damage.added-count": "added",
    "ulrics-fury.needs-roll": "fury",
    "ulrics-fury.needs-more": "more",
    "hit-location.unknown": "location",
}
"""The field of a `take` step that each refusal asks for."""


def exchange(desk: Desk, modifier: int) -> Prompt:
    fight = desk.fight
    blow = fight.blow
    if blow and blow.victim is not None and blow.stage in ("open", "through"):
        victim = fight.fighters[blow.victim]
        found = defence_choices(fight, victim, desk.intent.pay, modifier)
        if desk.intent.taking:
            return _damage(desk, blow, victim)._replace(asides=(Choice("back", "Back", press="back"),))
        defends = any(each.bar is None for each in found)
        prompt = _defence(desk, blow, victim, found) if defends else _damage(desk, blow, victim)
        barred = () if defends and blow.declared else _reasons(found)
        return prompt._replace(barred=barred, asides=_fortune(desk, victim))
    if fight.flank:
        fighter, foe = fight.fighters[fight.flank.who], fight.fighters[fight.flank.foe]
        option = options.counter_option(fight, fighter)
        needs = option.needs and attacks.counter_needs(fight, modifier)
        counter = offered(
            fight,
            Option(option.step._replace(modifier=modifier), option.bar, option.price, needs),
            "counter",
            "Counter",
            "c",
        )
        counter = counter._replace(primary=not counter.bar, tested=True)
        row = (counter, Choice("skip", "No counter", (Step("wait"),), key="t", primary=bool(counter.bar)))
        return Prompt("counter", fighter.name, f"is on {foe.name}’s flank", row, barred=_reasons([counter]))
    assert fight.leaving
    foe, mover = fight.fighters[min(fight.leaving.foes)], fight.fighters[fight.leaving.who]
    blows = []
    for number in sorted(fight.leaving.foes):
        each = fight.fighters[number]
        option = Option(
            Step("parting-blow", each.name, modifier=modifier), needs=attacks.parting_needs(fight, each, modifier)
        )
        blows.append(offered(fight, option, f"parting-{number}", each.name)._replace(detail="parting blow"))
    row = (blows[0]._replace(primary=True, key="a"), Choice("skip", "No blow", (Step("wait"),), key="t"))
    return Prompt("parting", foe.name, f"may strike as {mover.name} leaves", row, tuple(blows[1:]))


def defence_choices(fight: Fight, victim: Fighter, pay: Pay | None = None, modifier: int = 0) -> list[Choice]:
    """Every defence, allowed or not, the usual one first. Nothing in them depends on a hidden card."""

    def choice(id_: str, label: str, key: str, step: Step) -> Choice:
        option = options.defence_option(fight, victim, step._replace(who=victim.name, modifier=modifier))
        made = offered(fight, option, id_, label, key)._replace(tested=True)
        faces = option.needs and step.do == "riposte" and option.needs.faces(fight.numbers.test_die)
        return made._replace(detail=f"Needs {faces[0]}–{faces[-1]}. {made.detail}") if faces else made

    found = [choice("parry", "Parry", "p", Step("parry", pay=pay))]
    if victim.kit.off_hand_parries and pay is None:
        off_hand = choice("off-hand", "Off-hand parry", "", Step("parry", pay="off-hand"))
        found.append(off_hand if off_hand.bar else choice("paid", "Paid parry", "", Step("parry", pay="action")))
    found.append(choice("riposte", "Riposte", "r", Step("riposte", pay=pay)))
    dodge = choice("dodge", "Dodge", "d", Step("dodge", pay=pay))
    if dodge.bar or defences.covered(fight, victim):
        return [*found, dodge] if dodge.bar else [dodge, *found]  # the move's own dodge is free, so it comes first
    assert fight.blow
    flank = choice("counter", "Dodge and counter", "c", Step("dodge", pay=pay, to="flank"))
    counter = options.counter_option(fight, victim, pay)
    if counter.price:
        odds = chance(fight, counter.needs) + " if it is real" * fight.blow.hidden
        flank = flank._replace(detail=f"{flank.detail}. Counter {odds}: {counter.price.text(fight.book).lower()}")
    if fight.blow.declared == "counter":
        return [flank._replace(id="dodge", label="Dodge", key="d", detail=dodge.detail)]
    away = choice("away", "Dodge away", "", Step("dodge", pay=pay, to="away"))
    return [*found, dodge, away, flank._replace(bar=counter.bar)]


def wanted(fight: Fight, step: Step) -> str:
    """The field that a `take` step still lacks, or an empty text. Any other refusal is raised."""
    try:
        transition(fight, step)
    except Refused as refused:
        if refused.why.saying not in WANTS:
            raise
        return WANTS[refused.why.saying]
    return "" if step.damage else "damage"


def can_roll_damage(fight: Fight, victim: Fighter) -> bool:
    assert fight.blow
    try:
        damage.margin(fight, fight.blow, victim, fight.book.locations[0])
    except Refused:
        return False
    return victim.wounds is not None


def _defence(desk: Desk, blow: Blow, victim: Fighter, found: list[Choice]) -> Prompt:
    fight, who = desk.fight, victim.name
    take = Choice("take", "No defence", (Step("take", who),), key="t")
    if blow.hidden:
        responses: dict[str, Tactic] = {
            "parry": "parry",
            "riposte": "riposte",
            "dodge": "dodge",
            "counter": "counter",
            "take": "none",
        }
        take, *found = (
            each._replace(steps=(Step("declare", who, response=response, pay=each.steps[0].pay),), tested=False)
            for each in (take, *found)
            if (response := responses.get(each.id))
        )
    allowed = [each for each in found if each.bar is None]
    first = allowed[0]._replace(primary=True)
    row = (first,) if blow.declared else (first, take)
    twice = any(each.id == "riposte" for each in allowed) and defences.second_roll(fight, victim, victim)
    return Prompt(
        "declare" if blow.hidden else "defence",
        who,
        "must declare a response" if blow.hidden else _struck(fight, blow),
        row,
        tuple(allowed[1:]),
        hint="The card turns before the defence is rolled" if blow.hidden else "",
        die="" if blow.hidden else "test",
        asks="d100 (riposte: two)" if twice else "",
    )


def _fortune(desk: Desk, victim: Fighter) -> tuple[Choice, ...]:
    """A fortune point is never the default price: it takes a tap of its own."""
    if desk.intent.pay == "fortune":
        return (Choice("bought", "Pay as usual", press="back"),)
    buys = victim.fortune and any(each.bar is None for each in defence_choices(desk.fight, victim, "fortune"))
    return (Choice("bought", "Use fortune", press="arm:fortune"),) if buys else ()


def _damage(desk: Desk, blow: Blow, victim: Fighter) -> Prompt:
    fight, who, die = desk.fight, victim.name, desk.fight.numbers.damage_die
    step, heading = desk.intent.taking or Step("take", who), _struck(fight, blow)
    untracked = Choice("untracked", "No Wounds", (Step("take", who),), detail="kept elsewhere", key="x")
    prompt = Prompt("damage", who, heading, (), die="")
    if victim.wounds is None or not desk.with_dice:
        falls = Choice("falls", "Goes down", (*untracked.steps, Step("edit", who, set=Edit(out=True))))
        return prompt._replace(row=(untracked._replace(label="Is hit", detail="", key="t", primary=True), falls))
    if desk.intent.by_wounds or not can_roll_damage(fight, victim):
        lose = Choice("wounds", "Lose Wounds", (step,), key="t", primary=True)
        return prompt._replace(row=(lose, untracked), die="number", asks="Wounds lost, not the die")
    want = wanted(fight, step)
    if want == "location":
        places = [
            Choice(f"on-{at}", each.name, (step._replace(location=each.name),))
            for at, each in enumerate(fight.book.locations)
        ]
        return prompt._replace(row=(untracked,), choices=tuple(places), hint="Where does it land?")
    count = damage.damage_dice(fight, blow)
    asks = {
        "damage": f"Damage d{die}" + f", {len(step.damage) + 1} of {count}" * (count > 1),
        "added": f"Extra damage d{die}",
        "fury": "d100 to confirm the Fury",
        "more": f"Next Fury d{die}",
    }[want]
    label = {"fury": "Confirm", "more": "Add the die"}.get(want, "Take it")
    rolled = Choice("take", label, (step,), detail="empty: roll", key="t", primary=True)
    row = (
        rolled,
        Choice("by-wounds", "Type Wounds", press="arm:wounds", detail="in place of dice", key="w"),
        untracked,
    )
    earlier = desk.undone.get(((fight.round, fight.phase), who, "take"))
    again = (
        [Choice("again", "Same dice", (earlier,), detail=" ".join(map(str, (*earlier.damage, *earlier.more))))]
        if earlier and earlier.damage
        else []
    )
    so_far = ", ".join(map(str, (*step.damage, *step.added, *step.more)))
    if want in ("fury", "more"):
        fury = fight.book.rules["ulrics-fury"].title
        prompt = prompt._replace(
            heading=f"faces {fury}: {'roll to confirm it' if want == 'fury' else 'it is confirmed'}"
        )
    hint = f"Dice so far: {so_far}" if so_far else "Tap the die’s face, not the total"
    return prompt._replace(
        row=row, choices=tuple(again), hint=hint, die="test" if want == "fury" else "face", asks=asks
    )


def _struck(fight: Fight, blow: Blow) -> str:
    by = fight.fighters[blow.attacker].name
    if blow.declared not in ("", "none") and blow.stage == "open":
        return "rolls the declared defence"
    return (
        f"is {'shot' if blow.missile else 'attacked' if blow.roll is None else 'hit'} by {by}"
        + f" with {blow.roll or 0:02}" * bool(blow.roll)
    )


def _reasons(choices: list[Choice]) -> tuple[Choice, ...]:
    """The barred choices, with one line for all that share a reason."""
    lines: list[Choice] = []
    for each in choices:
        if each.bar and not any(line.bar == each.bar for line in lines):
            lines.append(each)
    return tuple(lines)
