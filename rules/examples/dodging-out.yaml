format: 1
title: Dodging out of a melee
about: "There are two ways out for someone with Dodge Blow: on a foe’s phase, or on your own."
combatants:
  - {name: Pip, side: thieves, ws: 35, s: 31, t: 30, ag: 52, w: 11, skills: [Dodge Blow], dice: [3, 1]}
  - {name: Liesl, side: thieves, ws: 31, s: 29, t: 31, ag: 45, w: 10, skills: [Dodge Blow], dice: [3, 1]}
  - {name: Sergeant, side: watch, ws: 42, s: 38, t: 37, ag: 33, w: 13, dice: [8, 1]}
  - {name: Watchman, side: watch, ws: 34, s: 32, t: 34, ag: 30, w: 12, dice: [7, 1]}
steps:
  - {phase: 11, who: Sergeant, do: attack, target: Pip, roll: 35,
     say: "The watch has caught up with two thieves, and neither wants to stay."}
  - {who: Pip, do: dodge, roll: 40, to: away, move: 6,
     say: "Pip uses the blow itself. A dodge that works must move him anyway, so he takes it straight out of reach.",
     expect: {says: [dodge-and-parting-blows.away], combatants: {Pip: {actions_left: 1, locked: false}}}}
  - {phase: 10, who: Watchman, do: attack, target: Liesl, roll: 77,
     say: "The watchman misses. Liesl has nothing to dodge, and is left toe to toe with him.",
     expect: {says: [test.misses]}}
  - {phase: 7, who: Liesl, do: move,
     say: "So she leaves on her own phase, and that gives him a free swing.",
     expect: {says: [parting-blow.owed]}}
  - {who: Watchman, do: parting-blow, roll: 21, expect: {says: [test.hits]}}
  - {who: Liesl, do: dodge, roll: 38,
     say: "The one action pays for both the move and this dodge. She still has the other to keep running with.",
     expect: {says: [one-dodge-per-move.covers, dodge-blow.succeeds], combatants: {Liesl: {actions_left: 1, wounds: 10}}}}
