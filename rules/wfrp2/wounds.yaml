source: core
section: wounds
rules:
  - id: hit-location
    title: Hit location
    locations:
      - {name: head, up_to: 15, armour: head}
      - {name: right arm, up_to: 35, armour: arms}
      - {name: left arm, up_to: 55, armour: arms}
      - {name: body, up_to: 80, armour: body}
      - {name: right leg, up_to: 90, armour: legs}
      - {name: left leg, up_to: 100, armour: legs}
    text: |
      Read the attack roll with its two digits swapped, and find the result here.
    brief: Swap the digits of the attack roll.

  - id: damage
    title: Damage
    numbers: {damage_die: 10, bonus_divisor: 10}
    text: |
      Roll **1d{damage_die}** and add the weapon's damage, which in melee includes your Strength Bonus. Take away the
      victim's Toughness Bonus and the armour on the place struck. Whatever remains is lost from [Wounds](term:wounds).

      A bonus is the characteristic divided by {bonus_divisor}, rounded down.
    brief: 1d{damage_die} + weapon damage − Toughness Bonus − armour on the location.

  - id: ulrics-fury
    title: Ulric's Fury
    text: |
      When the damage die shows **{damage_die}**, repeat the roll to hit, with the same modifiers. If it passes, add
      another d{damage_die}, and keep adding one for each further {damage_die} with no more tests.

      The project lets everyone have Fury, foes included.
    brief: On a damage die of {damage_die}, roll to hit again. A pass adds a die, and each further {damage_die} another.
    beside: {odds_chart: damage}

  - id: critical-hit
    title: Critical hits
    numbers: {heavily_wounded: 3}
    text: |
      A blow that takes **more Wounds than you have left** is a critical hit. Your Wounds stop at nothing, and the
      excess is the [Critical Value](term:critical-value). Look the result up in your rulebook. The tools treat the
      victim as out of the fight unless the GM says otherwise.

      With {heavily_wounded} Wounds or fewer you are heavily wounded, which carries no penalty in a fight.
    brief: Damage beyond the Wounds left is a critical, and the excess is its Critical Value.
    check: How the Critical Value is worked out.
