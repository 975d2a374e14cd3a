source: core
section: qualities
rules:
  - id: armour-piercing
    title: Armour Piercing
    aliases: [Armor Piercing]
    quality: {armour_ignored: 1}
    brief: Ignores {quality.armour_ignored} armour.
    text: It ignores {quality.armour_ignored:point/points} of armour.

  - id: balanced
    title: Balanced
    quality: {no_off_hand_penalty: true}
    brief: No off-hand penalty.
    text: It takes no penalty for [attacking from the off hand](off-hand-attack).

  - id: defensive
    title: Defensive
    quality: {parry: 10}
    brief: Parry at {quality.parry:+}.
    text: Its bearer has {quality.parry:+} on every parry, though not on a riposte.

  - id: experimental
    title: Experimental
    quality: {jams_from: 96, explodes_from: 99, explosion_damage: 8}
    text: |
      It jams on an attack roll of {quality.jams_from} or more. From {quality.explodes_from} up it explodes instead, and
      its user takes a Damage {quality.explosion_damage} hit.
    check: All of the numbers.

  - id: fast
    title: Fast
    quality: {defence_against: -10}
    brief: Defences against it {quality.defence_against:+}.
    text: Any defence against it is at {quality.defence_against:+}.
    check: Whether it applies to dodges as well as parries.

  - id: impact
    title: Impact
    quality: {spare_damage_dice: 1}
    brief: Roll {quality.spare_damage_dice:more damage die/more damage dice}; keep the best.
    text: Roll {quality.spare_damage_dice:extra damage die/extra damage dice}, and keep only the highest.

  - id: precise
    title: Precise
    quality: {critical: 1}
    brief: Critical Value {quality.critical:+}.
    text: Its critical hits have {quality.critical:+} Critical Value.
    check: The whole quality.

  - id: pummelling
    title: Pummelling
    aliases: [Pummeling]
    quality: {}
    text: It makes a [Strike to Stun](strike-to-stun) easier. The GM applies that.
    check: The bonus.

  - id: shrapnel
    title: Shrapnel
    quality: {}
    text: It needs no roll to hit. Everyone in its line of fire tests Agility or is struck. The GM applies that.
    check: The whole quality.

  - id: slow
    title: Slow
    quality: {defence_against: 10}
    brief: Defences against it {quality.defence_against:+}.
    text: Any defence against it is at {quality.defence_against:+}.
    check: Whether it applies to dodges as well as parries.

  - id: snare
    title: Snare
    quality: {}
    text: |
      A hit holds the victim until a Strength or Agility test breaks them free, and meanwhile they are a
      [grappled target](grappled-target). The GM applies that.
    check: Whether the victim may test Agility to avoid it.

  - id: tiring
    title: Tiring
    quality: {tiring: true}
    brief: Impact in the first round only.
    text: It has [Impact](impact) only for the first round of a melee.
    check: How long the Impact lasts.

  - id: unreliable
    title: Unreliable
    quality: {jams_from: 96, explodes_from: 100}
    brief: Jams from {quality.jams_from}, explodes on {quality.explodes_from}.
    text: |
      It jams on an attack roll of {quality.jams_from} or more. On {quality.explodes_from} it explodes instead, and its
      user takes the weapon's own damage.
    check: Both numbers.
