source: core
section: fighting
rules:
  - id: engagement
    title: Engagement
    text: |
      Two combatants are **engaged** from the moment that one makes a melee attack on the other, until either leaves or
      goes down. The tools keep no map, so the GM can always correct who is engaged with whom.

  - id: parting-blow
    title: The parting blow
    text: |
      Walk away from a melee without [disengaging](disengage), and each foe you were engaged with gets a free attack on
      you. The project reads “free” fully: it takes no action and does not count towards the
      [attack limit](attack-limit).
    brief: Leave a melee without disengaging, and each engaged foe gets a free attack.

  - id: off-hand-attack
    title: Attacking with the off hand
    numbers: {off_hand_penalty: -20}
    text: |
      An attack with the weapon in your [off hand](term:off-hand) is at **{off_hand_penalty:+}**. A parry with it takes
      no penalty.
    brief: An off-hand attack is at {off_hand_penalty:+}.
    check: Play aids disagree on whether an off-hand parry also takes the penalty.

  - id: untrained-weapon
    title: Untrained weapons
    numbers: {untrained_divisor: 2}
    text: |
      If you lack the training for a specialist weapon, divide your WS or BS by {untrained_divisor} when you use it. The
      tools assume that a combatant is trained in every weapon listed, unless it is marked untrained.
    check: The size of the penalty.

  - id: missiles
    title: Missiles
    text: |
      A shot tests Ballistic Skill and **cannot be parried or dodged**. The weapon has to be loaded. Only pistols and
      crossbow pistols can be fired while you are [engaged](term:engaged).
    brief: Shots cannot be parried or dodged. Only pistols fire in melee.

  - id: casting
    title: Casting
    numbers: {casting_die: 10, curse_dice: 2}
    text: |
      Roll as many d{casting_die}s as you choose, up to your Magic score. The spell works if the total reaches its
      casting number. It fails outright if every die shows its lowest face, and {curse_dice:words} or more matching dice
      bring down a curse.

      The spells and the curses are in your rulebook.
    brief: Roll up to Mag d{casting_die}s and reach the casting number. Matching dice bring a curse.

  - id: fortune-reroll
    title: Fortune for a re-roll
    section: fortune
    text: |
      A [fortune point](term:fortune-point) lets you roll a failed test again. It cannot re-roll damage.
    brief: Re-roll a failed test.

  - id: fortune-defence
    title: Fortune for a defence
    section: fortune
    text: |
      A fortune point buys one more parry or dodge. It takes no action, and the [lock](term:lock) does not stop it.
    brief: One more parry or dodge, even while locked.

  - id: fortune-action
    title: Fortune for an action
    section: fortune
    text: |
      A fortune point buys one more action, which you may take at any time in that round. It stays within the
      [attack limit](attack-limit), and cannot pay for a defence.
    brief: One more action this round, within the attack limit and not for a defence.
