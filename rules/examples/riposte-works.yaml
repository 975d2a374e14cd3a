format: 1
title: A riposte that works
about: A fencer turns a bravo’s cut back on him, all for one action.
combatants:
  - {name: Inez, side: heroes, ws: 50, s: 33, t: 32, ag: 35, w: 12, weapon: rapier, talents: [Riposte], dice: [3, 1]}
  - {name: Bravo, side: foes, ws: 38, s: 36, t: 34, ag: 31, w: 12, dice: [6, 2]}
steps:
  - {phase: 9, who: Bravo, do: attack, target: Inez, roll: 23,
     say: "The bravo hits with a low roll. That leaves Inez a wide window, from just above his die up to her own skill.",
     expect: {says: [test.hits]}}
  - {who: Inez, do: riposte, roll: 40,
     say: "Her die lands inside it. One roll both stops his blow and delivers hers. It costs what a parry would.",
     expect: {says: [riposte-roll.succeeds], combatants: {Inez: {actions_left: 1, locked: true, wounds: 12}}}}
  - {who: Bravo, do: parry, roll: 55,
     say: "A riposte is an attack like any other, so he may defend. He is not quick enough.",
     expect: {says: [parry.fails], combatants: {Bravo: {actions_left: 0}}}}
  - {who: Bravo, do: take, damage: 7, expect: {combatants: {Bravo: {wounds: 6}}}}
  - {phase: 4, who: Inez, do: attack, target: Bravo, roll: 64,
     say: "The riposte did not use up her attack for the round, so she has that too.",
     expect: {says: [test.misses], combatants: {Inez: {actions_left: 0}}}}
