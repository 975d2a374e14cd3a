"""The faults that a type cannot catch: a senseless number, a dangling reference, a missing part."""

from collections.abc import Collection, Iterator
from typing import get_args

from wfrp_phases.rulebook.errors import Place, Unreadable, quoted, unknown
from wfrp_phases.rulebook.layers import Draft, Layers
from wfrp_phases.rulebook.mechanics import Numbers, Switches
from wfrp_phases.rulebook.records import slug
from wfrp_phases.rulebook.rule_file import Block, RuleEntry

BLOCKS: tuple[str, ...] = get_args(Block)
SWITCHES = tuple(field.replace("_", "-") for field in Switches._fields)

_PLACING = {"source": "source", "section": "section", "needs": "switch"}
"""The keys that a file may set for all its rules, and what each must name."""

_ANY = (-1000, 1000)
_RANGES = {
    (100, 100): "test_die",  # hit location swaps the roll's two digits
    (2, 100): "damage_die casting_die phase_die fortune_die curse_dice",
    (1, 100): "degree_step bonus_divisor untrained_divisor agility_divisor phase up_to",
    (1, 10): "actions_per_round attack_limit most_attacks feint_dodge_attacks",
    (0, 10): "off_hand_parries spare_damage_dice added_damage_dice free_readies",
    (0, 100): "mastery_step mastery_most heavily_wounded dodge_least_yards dodge_pace pace jams_from explodes_from",
    (0, 1000): "yards armour_ignored missile_armour_ignored explosion_damage",
    (-100, 0): "off_hand_penalty",
    (1, 10_000): "range",
}
RANGES = {name: bounds for bounds, names in _RANGES.items() for name in names.split()}
"""The least and the most that make sense, by the name of a number."""


def check(layers: Layers) -> None:
    """Raises `Unreadable` at the first fault."""
    named = {block: [id for id, draft in layers.drafts.items() if getattr(draft.entry, block)] for block in BLOCKS}
    named["group"] = sorted({slug(draft.entry.weapon.group) for draft in layers.drafts.values() if draft.entry.weapon})
    named |= {"rule": list(layers.drafts), "source": list(layers.sources), "switch": list(SWITCHES)}
    named["section"] = [slug(key) for chapter in layers.chapters.values() for key in chapter.value.sections]
    for file, origin in layers.files:
        for key, what in _PLACING.items():
            with origin.at(key):
                _check_name(what, getattr(file, key), named[what])
    for draft in layers.drafts.values():
        _check_shape(draft)
        _check_ruling(draft)
        for place, number in numbers_in(draft.entry):
            _check_number(draft, place, number)
        for place, what, name in _references(draft.entry):
            with draft.at(*place):
                _check_name(what, name, named[what])
    _check_each_is_set_once(layers)


def numbers_in(value: object, place: Place = ()) -> Iterator[tuple[Place, int]]:
    """Every number in a record, with the keys that lead to it."""
    if type(value) is int:
        yield place, value
    elif isinstance(value, dict | tuple):
        keys = value if isinstance(value, dict) else getattr(value, "_fields", range(len(value)))
        for key, item in zip(keys, value.values() if isinstance(value, dict) else value, strict=True):
            yield from numbers_in(item, (*place, key))


def _check_shape(draft: Draft) -> None:
    entry = draft.entry
    blocks = [block for block in BLOCKS if getattr(entry, block)]
    with draft.at("title"):
        if not entry.title:
            raise Unreadable("“title” is missing.")
    with draft.at("text"):
        if not entry.text and not blocks:
            raise Unreadable("“text” is missing.")
    with draft.at(*blocks[1:2]):
        if len(blocks) > 1:
            raise Unreadable(f"One rule cannot be both {quoted(blocks[0])} and {quoted(blocks[1])}. Write two rules.")
    for block in (*BLOCKS, "numbers", "locations"):
        with draft.at(block):
            if getattr(draft.original, block) and not getattr(entry, block):
                raise Unreadable(f"{quoted(block)} cannot be left blank: give what changes in it, or leave it out.")
    if entry.weapon:
        with draft.at("weapon", "range"):
            reach = entry.weapon.range
            if reach and (len(reach) != 2 or reach[0] > reach[1]):
                raise Unreadable("“range” needs the short range and then the long one, such as [24, 48].")
    with draft.at("locations"):
        limits = [location.up_to for location in entry.locations]
        if limits and (limits != sorted(set(limits)) or limits[-1] != RANGES["test_die"][1]):
            raise Unreadable(
                f"Each “up_to” must be above the one before, and the last must be {RANGES['test_die'][1]}."
            )


def _check_ruling(draft: Draft) -> None:
    ruling = draft.entry.ruling
    if not ruling:
        return
    switch = draft.entry.id in SWITCHES
    if ruling.default is not None and not switch:
        with draft.at("ruling", "default"):
            raise unknown("switch", draft.entry.id, SWITCHES)
    for key in ("default", "if_yes", "if_no") if switch else ("answer",):
        with draft.at("ruling", key):
            if getattr(ruling, key) in (None, ""):
                raise Unreadable(f"{quoted(key)} is missing.")


def _check_number(draft: Draft, place: Place, number: int) -> None:
    name = next(key for key in reversed(place) if isinstance(key, str))
    least, most = (0, 20) if place == ("weapon", "reload") else RANGES.get(name, _ANY)
    with draft.at(*place):
        if place[0] == "numbers" and name not in Numbers._fields:
            raise unknown("number", name, Numbers._fields)
        if not least <= number <= most:
            wanted = least if least == most else f"from {least:,} to {most:,}"
            raise Unreadable(f"{quoted(name)} must be {wanted}, not {number:,}.")


def _references(entry: RuleEntry) -> Iterator[tuple[Place, str, str]]:
    """Each name that the rule mentions: where, what it must name, and the name."""
    single: list[tuple[Place, str, str]] = [((key,), what, getattr(entry, key)) for key, what in _PLACING.items()]
    lists: list[tuple[Place, str, tuple[str, ...]]] = []
    if entry.action:
        single += [(("action", key), "condition", getattr(entry.action, key)) for key in ("gives", "ends")]
    if entry.quality:
        single.append((("quality", "only_group"), "group", entry.quality.only_group))
    for block in ("talent", "weapon", "condition"):
        if holder := getattr(entry, block):
            single.append(((block, "effect", "only_group"), "group", holder.effect.only_group))
    if entry.talent:
        lists.append((("talent", "ripostes_with"), "group", entry.talent.ripostes_with))
    if entry.talent and entry.talent.swift:
        lists.append((("talent", "swift", "allows"), "action", entry.talent.swift.allows))
    if entry.weapon:
        lists.append((("weapon", "qualities"), "quality", entry.weapon.qualities))
    if entry.ruling:
        lists.append((("ruling", "affects"), "rule", entry.ruling.affects))
    yield from single
    yield from (((*place, at), what, name) for place, what, names in lists for at, name in enumerate(names))


def _check_name(what: str, name: str, known: Collection[str]) -> None:
    if name and slug(name) not in known:
        raise unknown(what, name, known)


def _check_each_is_set_once(layers: Layers) -> None:
    setters: dict[str, str] = {}
    for id, draft in layers.drafts.items():
        for place, part in _parts_set_by(draft.entry):
            if (first := setters.setdefault(part, id)) != id:
                # Blame whichever of the two a table has touched.
                blamed, other = (first, id) if layers.drafts[first].entry.replaces else (id, first)
                with layers.drafts[blamed].at(*place):
                    raise Unreadable(f"The rule {quoted(other)} sets {part}. To change it, write “replaces: {other}”.")
    wanted = [f"the number {quoted(name)}" for name in Numbers._fields]
    wanted += [f"the switch {quoted(name)}" for name in SWITCHES]
    for part in [*wanted, "the hit locations", "the default weapon", "the unarmed weapon"]:
        if part not in setters:
            raise Unreadable(f"No rule sets {part}.", file=layers.folder.name)


def _parts_set_by(entry: RuleEntry) -> Iterator[tuple[Place, str]]:
    yield from ((("numbers", name), f"the number {quoted(name)}") for name in entry.numbers or {})
    yield from ((("aliases", at), f"the alias {quoted(slug(name))}") for at, name in enumerate(entry.aliases))
    if entry.ruling and entry.id in SWITCHES:
        yield ("ruling",), f"the switch {quoted(entry.id)}"
    if entry.locations:
        yield ("locations",), "the hit locations"
    if entry.weapon and entry.weapon.role:
        yield ("weapon", "role"), f"the {entry.weapon.role} weapon"
