format: 1
title: A chain of ripostes
about: Two fencers answer stroke with stroke, all in one phase, until the lock ends it.
combatants:
  - {name: Inez, side: heroes, ws: 52, s: 33, t: 32, ag: 41, w: 12, weapon: rapier, talents: [Riposte], dice: [4, 2]}
  - {name: Lorenzo, side: foes, ws: 55, s: 35, t: 34, ag: 44, w: 13, weapon: rapier, talents: [Riposte], dice: [7, 3]}
steps:
  - {phase: 11, who: Lorenzo, do: attack, target: Inez, roll: 14,
     say: "Lorenzo lunges."}
  - {who: Inez, do: riposte, roll: 27,
     say: "Inez beats his die, though a rapier is hard to defend against. Hers is now the roll to beat.",
     expect: {says: [riposte-roll.succeeds], combatants: {Inez: {locked: true}}}}
  - {who: Lorenzo, do: riposte, roll: 39,
     say: "He ripostes the riposte. Every link must roll higher than the last, so the window keeps shrinking.",
     expect: {says: [riposte-roll.succeeds], combatants: {Lorenzo: {actions_left: 0, locked: true}}}}
  - {who: Inez, do: riposte, roll: 41,
     say: "She has an action left, but her first riposte locked her. That is why chains are short.",
     expect: {refused: parry-lock}}
  - {who: Inez, do: take, damage: 6, expect: {combatants: {Inez: {wounds: 7}, Lorenzo: {wounds: 13}}}}
