sources:
  whymme:
    badge: Whymme
    credit: Phase combat, the parry rules and the new talents are from “Combat” by Whymme, 2006.
  sibbering:
    badge: Sibbering
    credit: The moving dodge, the flank and the feint are from “Dodge and Move” by Philip Sibbering.
  core:
    badge: Core game
    credit: >-
      Tests, damage, weapons and the rest come from Warhammer Fantasy Roleplay, 2nd edition. Only the numbers that a
      fight needs are here, so you still need the book.
  project:
    badge: Our reading
    credit: >-
      Playing the two sets together is this project's idea, and so is every ruling. Neither author had a hand in
      them.

chapters:
  timing:
    title: Timing
    address: rules/timing/
    text: Nobody takes a whole turn at once. Your actions fall on separate phases, and the round counts down through them.
    sections:
      round: {title: The round}
      changing-phases: {title: Changing phases}
  actions:
    title: Actions and attacks
    address: rules/actions/
    text: Each action buys one thing. Your Attacks score decides how many of those things may be blows.
    sections:
      attacks: {title: Attacks}
      at-the-table: {title: At the table}
  parrying:
    title: Parrying
    address: rules/parrying/
    text: You may parry often, but past the off-hand parry each one costs an action that you had other plans for.
    sections:
      parries: {title: Turning the blow}
      ripostes: {title: Striking back}
  dodging:
    title: Dodge and move
    address: rules/dodging/
    text: A dodge takes you somewhere. That may be out of the fight, or round to the side of whoever swung at you.
    sections:
      dodges: {title: The dodge}
      flanking: {title: Turning the tables}
  feints:
    title: Feints
    address: rules/feints/
    text: A false attack, made to draw out a defence and punish the counter that follows it.
    sections:
      feinting: {title: The false attack}
      bluffing: {title: Keeping it secret}
  talents:
    title: Talents
    address: rules/talents/
    text: The Swift talents take over from a third attack. [Riposte](riposte) is explained with the parry.
    sections:
      new-talents: {title: New and withdrawn talents, collects: [talent, skill]}
      core-talents: {title: Core talents that still count}
  core:
    title: Tests and wounds
    address: rules/core/
    text: The house rules say who acts and how to defend. What a roll means and what a blow does is left to the core game.
    sections:
      tests: {title: Tests}
      wounds: {title: Damage}
      fighting: {title: "Melee, missiles and magic"}
      fortune: {title: Other uses of fortune}
  core-actions:
    title: The action list
    address: rules/action-list/
    text: What an action can be spent on. A core half action takes one action here, and a [full action](term:full-action) takes two.
    sections:
      attack-actions: {title: Attacking, collects: action}
      move-actions: {title: Moving}
      other-actions: {title: Everything else}
  weapons:
    title: Weapons
    address: rules/weapons/
    text: The common weapons. A fight file or the tracker can describe any other.
    sections:
      arms: {title: The armoury, collects: weapon}
      qualities: {title: Qualities, collects: quality}
  conditions:
    title: Conditions and modifiers
    address: rules/conditions/
    text: The states that a combatant can be in, and the circumstances that the GM may bring to a roll.
    sections:
      states: {title: Conditions, collects: condition}
      stances: {title: Stances, text: An action puts you in a stance. It ends when you next act or an action's moment passes.}
      difficulty: {title: Difficulty}
      circumstances: {title: Circumstances, collects: modifier}
  changes:
    title: What changed
    address: rules/changes/
    text: For players who know the core game and want only the differences.
    sections:
      aims: {title: Why change anything}
      table: {title: This table's own rules, collects: other}
  rulings:
    title: Rulings
    address: rulings/
    text: >-
      Both documents are short, and leave gaps. Here is each gap with the project's reading of it. Where the call could
      fairly go either way, your table can switch it.
    sections:
      frame-rulings: {title: The two documents}
      timing-rulings: {title: Timing}
      fortune-rulings: {title: Fortune}
      parry-rulings: {title: Attacks and parries}
      riposte-rulings: {title: Riposte}
      dodge-rulings: {title: Dodge and counter}
      feint-rulings: {title: Feints}
      swift-rulings: {title: Swift talents}
      table-rulings: {title: This table's own rulings, collects: ruling}
