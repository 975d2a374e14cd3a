source: core
section: states
rules:
  - id: stunned
    title: Stunned
    condition: {no_actions: true, effect: {melee_against: 20, shots_against: 20}}
    text: |
      You can neither act nor defend. Blows against you have {condition.effect.melee_against:+}, and shots
      {condition.effect.shots_against:+}.
    brief: No actions or defence. Attackers {condition.effect.melee_against:+}.

  - id: prone
    title: Prone
    condition: {effect: {melee_against: 10, attack: -10, dodge: -20}}
    text: |
      Until you [stand](stand), you attack at {condition.effect.attack:+} and dodge at {condition.effect.dodge:+}. Melee
      attacks on you have {condition.effect.melee_against:+}.
    brief: >-
      Attack {condition.effect.attack:+}, dodge {condition.effect.dodge:+}. Melee attackers
      {condition.effect.melee_against:+}.
    check: All three modifiers.

  - id: surprised
    title: Surprised
    condition: {no_actions: true, until: end-of-round}
    text: You lose this round's actions and cannot defend. The GM may also count you as [unaware](unaware-target).
    brief: No actions or defence this round.

  - id: helpless
    title: Helpless
    condition: {no_actions: true, always_hit: true, added_damage_dice: 1}
    text: |
      Bound, asleep or senseless, you can do nothing. Attacks hit you without a roll, and do an extra
      {condition.added_damage_dice}d{damage_die} damage.
    brief: Hit without a roll, for an extra {condition.added_damage_dice}d{damage_die}.

  - id: cornered
    title: Cornered
    source: project
    condition: {no_room: true}
    text: You have nowhere to step, so you cannot make any dodge that [has to move you](dodge-must-move).
    brief: No room for a dodge that must move.

  - id: all-out
    title: All out
    section: stances
    condition: {no_defence: true, until: next-action}
    text: After an [all-out attack](all-out-attack) you can neither parry nor dodge.

  - id: guarded
    title: Guarded
    section: stances
    condition: {effect: {parry: 10, dodge: 10}, until: next-action}
    text: |
      After a [guarded attack](guarded-attack) you parry at {condition.effect.parry:+} and dodge at
      {condition.effect.dodge:+}.

  - id: defending
    title: Defending
    section: stances
    condition: {effect: {melee_against: -20}, until: next-action}
    text: In a [defensive stance](defensive-stance), melee attacks on you are at {condition.effect.melee_against:+}.

  - id: running
    title: Running
    section: stances
    condition: {effect: {melee_against: 20, shots_against: -20}, until: next-action}
    text: |
      After you [run](run), shots at you are at {condition.effect.shots_against:+} and melee attacks on you at
      {condition.effect.melee_against:+}.
