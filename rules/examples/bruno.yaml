format: 1
title: Bruno and the four ruffians
about: >-
  Whymme's own example. Bruno has rolled badly, and four ruffians set on him. The phases and the choices are
  Whymme's; the profiles and the other dice are ours.
combatants:
  - {name: Bruno, side: Bruno, ws: 45, s: 35, t: 35, ag: 35, w: 12, off_hand: dagger, dice: [1, 3]}
  - {name: Ruffian 1, side: gang, ws: 30, s: 30, t: 30, ag: 30, w: 10, dice: [6, 1]}
  - {name: Ruffian 2, side: gang, ws: 30, s: 30, t: 30, ag: 30, w: 10, dice: [5, 1]}
  - {name: Ruffian 3, side: gang, ws: 30, s: 30, t: 30, ag: 30, w: 10, dice: [4, 1]}
  - {name: Ruffian 4, side: gang, ws: 30, s: 30, t: 30, ag: 30, w: 10, dice: [2, 1]}
steps:
  - {phase: 9, who: Ruffian 1, do: attack, target: Bruno, roll: 20}
  - {who: Bruno, do: parry, roll: 12, expect: {says: [off-hand-parry.paid, parry.succeeds]}}
  - {phase: 8, who: Ruffian 2, do: attack, target: Bruno, roll: 07}
  - {who: Bruno, do: parry, roll: 31, expect: {combatants: {Bruno: {actions_left: 1, locked: true}}}}
  - {phase: 7, who: Ruffian 3, do: attack, target: Bruno, roll: 24}
  - {who: Bruno, do: parry, roll: 40, expect: {refused: parry-lock}}
  - {who: Bruno, do: take, wounds: 4, expect: {combatants: {Bruno: {wounds: 8}}}}
  - {phase: 6, do: wait, expect: {says: [parry-sacrifice.gone]}}
  - {phase: 5, who: Ruffian 4, do: attack, target: Bruno, roll: 15}
  - {who: Bruno, do: parry, expect: {combatants: {Bruno: {actions_left: 0, locked: true}}}}
