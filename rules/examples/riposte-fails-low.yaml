format: 1
title: A riposte that fails low
about: The roll would have made a fine parry. As a riposte, it is too low to do anything.
combatants:
  - {name: Inez, side: heroes, ws: 50, s: 33, t: 32, ag: 35, w: 12, weapon: rapier, talents: [Riposte], dice: [3, 1]}
  - {name: Bravo, side: foes, ws: 38, s: 36, t: 34, ag: 31, w: 12, dice: [6, 2]}
steps:
  - {phase: 9, who: Bravo, do: attack, target: Inez, roll: 23,
     say: "The bravo hits. Inez must choose between parry and riposte before she rolls.",
     expect: {says: [test.hits]}}
  - {who: Inez, do: riposte, roll: 12,
     say: "She gambles, and rolls well within her skill, but under his die. The action is gone and the blow is not stopped.",
     expect: {says: [riposte-roll.too-low], combatants: {Inez: {actions_left: 1, locked: true}}}}
  - {who: Inez, do: parry, roll: 12,
     say: "Nor can she call it a parry after all.",
     expect: {refused: when-to-defend}}
  - {who: Inez, do: take, damage: 5, expect: {combatants: {Inez: {wounds: 7}, Bravo: {wounds: 12}}}}
