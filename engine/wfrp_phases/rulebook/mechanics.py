"""The closed list of mechanics: all that a rule file can ask the engine to do."""

from typing import Literal, NamedTuple

Pursuit = Literal["melee", "ranged", "magic"]
"""What an action counts as towards a Swift talent."""


class Numbers(NamedTuple):
    """The game's loose numbers. Each is set once, under `numbers` in the rule that states it."""

    test_die: int
    degree_step: int
    bonus_divisor: int
    """Strength and Toughness over this, rounded down, are their bonuses."""
    damage_die: int
    casting_die: int
    curse_dice: int
    """This many equal casting dice call down a curse."""
    off_hand_penalty: int
    untrained_divisor: int
    mastery_step: int
    mastery_most: int
    heavily_wounded: int
    actions_per_round: int
    phase_die: int
    agility_divisor: int
    fortune_die: int
    attack_limit: int
    """Attacks a round for anyone whose A is below `most_attacks`."""
    most_attacks: int
    off_hand_parries: int
    dodge_least_yards: int
    dodge_pace: int
    """Yards that a dodge may cover for each point of Movement."""
    flank_bonus: int
    feint_dodge_attacks: int


class Switches(NamedTuple):
    """A table's answers. Each field is the ruling whose id has hyphens for these underscores."""

    use_dodge_and_move: bool
    doubles_act_twice: bool
    reroll_waits_for_next_round: bool
    actions_can_be_held: bool
    full_action_ends_on_second: bool
    fortune_boost_lasts: bool
    passed_boost_acts_at_once: bool
    parry_borrows_next_round: bool
    off_hand_ignores_lock: bool
    riposte_equal_to_ws_succeeds: bool
    riposte_tie_parries: bool
    riposte_hits_outright: bool
    riposte_can_be_answered: bool
    riposte_counts_as_attack: bool
    off_hand_can_riposte: bool
    dodge_shares_lock: bool
    dodge_borrows_next_round: bool
    dodge_must_move: bool
    counter_costs_action: bool
    flat_footed_can_parry: bool
    feint_dodge_costs_action: bool
    failed_defence_makes_feint_real: bool
    dodge_counts_as_melee: bool
    swift_attack_ignores_limit: bool

    def with_answers(self, answers: dict[str, bool]) -> "Switches":
        """These switches with some of them, named by ruling id, set anew."""
        return self._replace(**{ruling.replace("-", "_"): answer for ruling, answer in answers.items()})

    def answers(self) -> dict[str, bool]:
        return {field.replace("_", "-"): answer for field, answer in zip(self._fields, self, strict=True)}


class Effect(NamedTuple):
    """What a talent, a weapon, a quality or a condition changes. Numbers from several add up."""

    attack: int = 0
    parry: int = 0
    dodge: int = 0
    defence_against: int = 0
    """Added to any defence against this weapon."""
    melee_against: int = 0
    shots_against: int = 0
    aimed_shot: int = 0
    """Added on top of the usual bonus for aiming."""
    melee_damage: int = 0
    missile_damage: int = 0
    armour_ignored: int = 0
    missile_armour_ignored: int = 0
    armour_doubles: bool = False
    spare_damage_dice: int = 0
    """Further damage dice, of which only the highest counts."""
    tiring: bool = False
    """The spare dice are lost after the first round of a melee."""
    critical: int = 0
    reload: int = 0
    """Added to the actions that a reload takes."""
    only_group: str = ""
    """Limits this effect to the weapons of one group."""
    no_off_hand_penalty: bool = False
    free_readies: int = 0
    fires_engaged: bool = False
    jams_from: int = 0
    explodes_from: int = 0
    explosion_damage: int = 0
    """Where this is 0, an explosion does the weapon's own damage."""


class Action(NamedTuple):
    """Something to spend an action on. The rule's id is the step's `do`."""

    mechanic: Literal[
        "strike",
        "feint",
        "shoot",
        "aim",
        "reload",
        "move",
        "disengage",
        "manoeuvre",
        "ready",
        "channel",
        "cast",
        "plain",
    ]
    full: bool = False
    to_hit: int = 0
    """For a strike or a shot, its own modifier. For aiming, the bonus that it gives."""
    takes_aim: bool = False
    counts_as: Pursuit | None = None
    """Left out for aiming, which counts by the weapon in hand."""
    yards: int = 0
    pace: int = 0
    """Yards for each point of Movement."""
    gives: str = ""
    ends: str = ""
    """`gives` and `ends` name a condition."""


class Swift(NamedTuple):
    earned_by: Pursuit
    allows: tuple[str, ...]
    """Ids of actions."""
    phase: int


class Talent(NamedTuple):
    effect: Effect = Effect()
    swift: Swift | None = None
    ripostes_with: tuple[str, ...] = ()
    """Weapon groups."""
    replaces_attacks: bool = False
    """Given to anyone whose A is above the cap."""
    abolished: bool = False


class Skill(NamedTuple):
    dodges: bool = False


class Weapon(NamedTuple):
    group: str = "ordinary"
    damage: int = 0
    adds_strength: bool = True
    range: tuple[int, ...] = ()
    """Short and long range in yards. A weapon with a range is a missile weapon."""
    reload: int = 0
    """In actions."""
    qualities: tuple[str, ...] = ()
    effect: Effect = Effect()
    parries: bool = True
    off_hand_parry: bool = False
    two_handed: bool = False
    role: Literal["default", "unarmed"] | None = None
    """The weapon of anyone listed with none, and the one for a blow with no melee weapon in hand."""


class Condition(NamedTuple):
    effect: Effect = Effect()
    until: Literal["ended", "next-action", "end-of-round"] = "ended"
    no_actions: bool = False
    """Actions are lost, and there is no defence of any kind."""
    no_defence: bool = False
    no_room: bool = False
    """Bars any dodge that has to move."""
    always_hit: bool = False
    added_damage_dice: int = 0


class Modifier(NamedTuple):
    """A circumstance that the GM may pick for a roll."""

    value: int
    applies_to: Literal["any", "melee", "missile"] = "any"


class Location(NamedTuple):
    name: str
    up_to: int
    """The highest swapped roll that strikes here."""
    armour: Literal["head", "arms", "body", "legs"]
