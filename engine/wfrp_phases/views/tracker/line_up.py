"""Setting a fight up: who is in it, their dice, and saved parties. The same forms describe newcomers in mid-fight."""

from wfrp_phases.combat import dice as rolling
from wfrp_phases.combat.notes import listed
from wfrp_phases.combat.setup import Combatant
from wfrp_phases.formats.groups import numbered
from wfrp_phases.formats.parties import as_party, members_of, parties_text, read_parties
from wfrp_phases.formats.profile_checks import (
    MOST_COMBATANTS,
    MOST_NAME,
    MOST_NUMBER,
    TOO_MANY_COMBATANTS,
    checked_combatant,
)
from wfrp_phases.rulebook.errors import Unreadable
from wfrp_phases.rulebook.mechanics import Switches
from wfrp_phases.rulebook.records import read
from wfrp_phases.views.tracker import entry
from wfrp_phases.views.tracker.desk import SIDES, Desk, Tap
from wfrp_phases.views.typed import typed_number


def add(desk: Desk, tap: Tap) -> None:
    """A name and Agility. A name alone will do for a stock foe or anyone in a saved party."""
    npc, agility = tap.argument == "npc", typed_number(tap["ag"], "Agility", 0, MOST_NUMBER)
    typed = read(str, tap["name"])
    names = numbered(typed, _names(desk))
    profile = Combatant("", agility) if agility is not None else _known(desk, tap, typed)
    _join(desk, tap, [profile._replace(name=name, npc=npc, side=SIDES[npc]) for name in names])
    tap.out["focus"] = "name"


def stock(desk: Desk, tap: Tap) -> None:
    _join(desk, tap, members_of(desk.book, (desk.book.foes[tap.argument],)))


def party(desk: Desk, tap: Tap) -> None:
    _join(desk, tap, members_of(desk.book, read_parties(tap.parties).get(tap.argument, ())))


def paste(desk: Desk, tap: Tap) -> None:
    from wfrp_phases.formats.statblocks import read_blocks

    desk.pasted = ()
    desk.pasted = read_blocks(tap.ask.fields.get("blocks", ""), desk.book)


def add_pasted(desk: Desk, tap: Tap) -> None:
    npc, joining = tap.argument == "npc", []
    for at, block in enumerate(desk.pasted):
        for name in numbered(read(str, tap[f"pasted-{at}"]) or block.combatant.name):
            joining.append(block.combatant._replace(name=name, npc=npc))
    _join(desk, tap, joining)
    desk.pasted = ()
    tap.used.add("blocks")
    desk.open("arrivals" if desk.saved.history else "")


def dice(desk: Desk, tap: Tap) -> None:
    desk.saved.arrange("Type dice", _with_typed_dice(desk, tap))


def roll(desk: Desk, tap: Tap) -> None:
    desk.saved.arrange(
        "Roll for the NPCs", [_rolled(desk, tap, each) if each.npc else each for each in _with_typed_dice(desk, tap)]
    )


def drop(desk: Desk, tap: Tap) -> None:
    at = int(tap.argument)
    if desk.saved.history:
        del desk.drafts[at : at + 1]
    elif at < len(line_up := _with_typed_dice(desk, tap)):
        desk.saved.arrange(f"Remove {line_up.pop(at).name}", line_up)


def profile(desk: Desk, tap: Tap) -> None:
    from wfrp_phases.views.tracker.profile_form import read_profile

    line_up, at = list(desk.saved.line_up), int(desk.about)
    line_up[at] = read_profile(desk.book, tap, line_up[at])
    desk.saved.arrange(f"Edit {line_up[at].name}", line_up)
    desk.open()


def start(desk: Desk, tap: Tap) -> None:
    line_up = [_rolled(desk, tap, each) for each in _with_typed_dice(desk, tap)]
    if not any(each.arrived for each in line_up):
        raise Unreadable("Add someone to the fight first.")
    # Identical NPCs take their places in the roll-off in the order listed (tie-roll-off).
    alike: dict[Combatant, list[Combatant]] = {}
    for each in line_up:
        alike.setdefault(_kind(each), []).append(each)
    order = [alike[_kind(each)].pop(0) for each in rolling.rolled_off(line_up, desk.rng)]
    desk.saved.arrange("Start the fight", order, _switches(desk, tap).answers())
    desk.moved_on()


def save_party(desk: Desk, tap: Tap) -> None:
    parties, name = read_parties(tap.parties), read(str, tap["party"])[:MOST_NAME]
    members = [each for each in desk.saved.line_up if each.npc == (tap.argument == "npc")]
    if not name or not members:
        raise Unreadable("Give the party a name." if members else "There is nobody of that kind to save.")
    desk.binned = (name, parties[name]) if name in parties else None
    tap.out["parties"] = parties_text(parties | {name: as_party(members)})
    tap.message = f"Saved “{name}”."


def delete_party(desk: Desk, tap: Tap) -> None:
    parties = read_parties(tap.parties)
    if tap.argument in parties:
        desk.binned = tap.argument, parties.pop(tap.argument)
        tap.out["parties"] = parties_text(parties)


def restore_party(desk: Desk, tap: Tap) -> None:
    if desk.binned:
        tap.out["parties"] = parties_text(read_parties(tap.parties) | dict([desk.binned]))
        desk.binned = None


def _names(desk: Desk) -> list[str]:
    return [
        *(desk.fight.names if desk.saved.history else (each.name for each in desk.saved.line_up)),
        *(each.name for each in desk.drafts),
    ]


def _known(desk: Desk, tap: Tap, typed: str) -> Combatant:
    wanted = numbered(typed)[0].casefold()
    saved = [each for members in read_parties(tap.parties).values() for each in members]
    for data in (*saved, *desk.book.foes.values()):
        if isinstance(data, dict) and wanted in (name := str(data.get("name")).casefold(), f"{name} 1"):
            return members_of(desk.book, (data,))[0]
    raise Unreadable("Give the Agility too. It is the only number that the tracker needs.")


def _join(desk: Desk, tap: Tap, newcomers: list[Combatant]) -> None:
    names, joining = _names(desk), []
    if len(names) + len(newcomers) > MOST_COMBATANTS:
        raise Unreadable(TOO_MANY_COMBATANTS)
    for each in newcomers:
        names += numbered(f"{each.name} x1", names)
        joining.append(checked_combatant(desk.book, each._replace(name=names[-1], side=each.side or SIDES[each.npc])))
    if desk.saved.history:
        desk.drafts += joining
    elif joining:
        who = listed(each.name for each in joining) if len(joining) < 3 else f"{len(joining)} combatants"
        desk.saved.arrange(f"Add {who}", [*desk.saved.line_up, *joining])
        tap.message = f"Added {who}."


def _with_typed_dice(desk: Desk, tap: Tap) -> list[Combatant]:
    """Fields are named for their combatants, so that none can shift to another when the list changes."""
    typed = dict(tap.starting("dice-"))
    return [
        each._replace(dice=entry.phase_dice(desk.book, typed[each.name], each.name, each.actions))
        if each.name in typed
        else each
        for each in desk.saved.line_up
    ]


def _switches(desk: Desk, tap: Tap) -> Switches:
    table = {switch: answer for switch, answer in tap.ask.rulings.items() if switch in desk.book.switches.answers()}
    return desk.book.switches.with_answers(table | desk.saved.rulings)


def _rolled(desk: Desk, tap: Tap, each: Combatant) -> Combatant:
    if each.dice or not each.arrived:
        return each
    return each._replace(dice=rolling.phase_dice(desk.book, _switches(desk, tap), desk.rng, each.actions))


def _kind(each: Combatant) -> Combatant:
    return each._replace(name="", dice=()) if each.npc else each
