source: whymme
section: attacks
rules:
  - id: one-attack-per-action
    title: An action holds one attack
    text: |
      However skilled you are, an [action](term:action) never buys more than a single [attack](term:attack).
    brief: One action buys one attack at most.

  - id: attack-limit
    title: The attack limit
    numbers: {attack_limit: 1}
    text: |
      If your [Attacks](term:attacks) score is below {most_attacks}, you get **{attack_limit:attack/attacks} a round**.
      Use what is left to aim, move or defend.

      With A {most_attacks} the limit is lifted, and every action you have may be an attack.
    brief: You get {attack_limit:attack/attacks} a round. With Attacks {most_attacks}, you may attack with every action.
    was: You take one attack action a round, whatever your Attacks.

  - id: no-swift-attack
    title: No Swift Attack
    text: |
      The Swift Attack action is gone. To strike more than once, spend more than one action.
    brief: Swift Attack is gone. Each attack takes its own action.
    was: Swift Attack is a full action that makes as many attacks as your Attacks score.

  - id: no-third-attack
    title: The cap on Attacks
    numbers: {most_attacks: 2}
    text: |
      No character's Attacks score rises above **{most_attacks}**. Those who would have gone higher have
      [Swift Fighter](swift-fighter) and the other new talents to make up for it.
    brief: Attacks stops at {most_attacks}. The Swift talents make up for it.
    was: The best fighting careers reach a third attack.

  - id: why-phases
    title: What the rules are for
    kind: note
    section: aims
    text: |
      Whymme found that core combat played like a wargame, and that newcomers tripped over actions, attacks and the
      ration of defences. His rules aim to be easier to learn and to leave space for the story, while still feeling like
      WFRP.

      They also answer a common wish among players: that a character's actions be spread through the round.
