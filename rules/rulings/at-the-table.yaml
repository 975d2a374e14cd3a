source: project
section: at-the-table
rules:
  - id: minions
    title: Minions
    text: |
      The GM may mark any foe as a minion. A minion is out of the fight as soon as its [Wounds](term:wounds) are gone,
      with no need for a [critical hit](critical-hit).

  - id: gm-call
    title: The GM's call
    text: |
      The GM outranks every rule here. In the tracker the GM can change any number directly, or allow a step that the
      rules would refuse. The log notes that it was the GM's call.

  - id: unknown-numbers
    title: Unknown numbers
    text: |
      The tools never guess. A name and an Agility score are enough to join a fight. When a roll needs a number that was
      left out, you are asked for it, or you can simply say whether the roll passed.
