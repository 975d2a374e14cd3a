format: 1
title: Agility 47 and the fortune point
about: |
  Two dice become two phases, and a fortune point gets a second blow in ahead of the foe.

  The Agility, the phase dice and the fortune die are Whymme’s. The fight around them is ours.
combatants:
  - {name: Greta, side: heroes, ws: 44, s: 34, t: 33, ag: 47, a: 2, w: 12, fortune: 2, dice: [2, 9]}
  - {name: Footpad, side: foes, ws: 33, s: 32, t: 31, ag: 32, w: 11, dice: [7, 2]}
steps:
  - {do: wait,
     say: "Greta’s actions lie far apart, and the footpad’s first falls between them. She would like to be quicker.",
     expect: {combatants: {Greta: {phases: [13, 6]}}}}
  - {who: Greta, do: fortune, roll: 6, action: 6,
     say: "She rolls first, and chooses afterwards. Her early action already leads, so she raises the late one.",
     expect: {says: [fortune-boost.raised], combatants: {Greta: {phases: [13, 12], fortune: 1}}}}
  - {phase: 13, who: Greta, do: attack, target: Footpad, roll: 31,
     say: "She opens the fight."}
  - {who: Footpad, do: parry, roll: 18,
     say: "The footpad saves his skin, at the price of his first action.",
     expect: {says: [parry.succeeds], combatants: {Footpad: {locked: true}}}}
  - {phase: 12, who: Greta, do: attack, target: Footpad, roll: 22,
     say: "Here is what the point bought. Her second blow arrives while he is still locked."}
  - {who: Footpad, do: parry, roll: 25, expect: {refused: parry-lock}}
  - {who: Footpad, do: take, damage: 5, expect: {combatants: {Footpad: {wounds: 6}}}}
  - {phase: 5, who: Footpad, do: attack, target: Greta, roll: 71,
     say: "His answer comes late, and goes wide.",
     expect: {says: [test.misses]}}
  - {round: 2, do: wait,
     say: "Nobody rolls again for the new round, and the raised phase stays raised.",
     expect: {combatants: {Greta: {phases: [13, 12], actions_left: 2}}}}
