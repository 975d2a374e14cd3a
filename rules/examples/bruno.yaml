format: 1
title: Bruno and the four ruffians
about: |
  Whymme’s own example. A swordsman has rolled badly, and four ruffians set on him. See what each parry costs.

  The phases, the choices and the 4 Wounds are Whymme’s. The profiles and the dice are ours.

  The original is loose in three places. It has Bruno give up his action for “round 4”, which we read as phase 4. It gives no result for the last parry, so we record none, and it does not say outright that the fourth ruffian hits. And it has all the ruffians act before Bruno, though the fourth comes after his phase 6.

  Whymme never shows the ruffians’ second actions. Here they all fall at the foot of the round, after the story ends.
combatants:
  - {name: Bruno, side: Bruno, ws: 45, s: 35, t: 35, ag: 35, w: 12, off_hand: dagger, dice: [1, 3]}
  - {name: Ruffian 1, side: gang, ws: 30, s: 30, t: 30, ag: 30, w: 10, dice: [6, 1]}
  - {name: Ruffian 2, side: gang, ws: 30, s: 30, t: 30, ag: 30, w: 10, dice: [5, 1]}
  - {name: Ruffian 3, side: gang, ws: 30, s: 30, t: 30, ag: 30, w: 10, dice: [4, 1]}
  - {name: Ruffian 4, side: gang, ws: 30, s: 30, t: 30, ag: 30, w: 10, dice: [2, 1]}
steps:
  - {phase: 9, who: Ruffian 1, do: attack, target: Bruno, roll: 20,
     say: "The first ruffian is on him long before Bruno can move.",
     expect: {says: [test.hits], combatants: {Bruno: {phases: [6, 4]}}}}
  - {who: Bruno, do: parry, roll: 12,
     say: "This is what the dagger is for. The parry costs him no action, and does not lock him.",
     expect: {says: [off-hand-parry.paid, parry.succeeds], combatants: {Bruno: {actions_left: 2, locked: false}}}}
  - {phase: 8, who: Ruffian 2, do: attack, target: Bruno, roll: 07,
     say: "In comes the second."}
  - {who: Bruno, do: parry, roll: 31,
     say: "The dagger has done its work for this round, so he pays with his next action. Now he is locked.",
     expect: {says: [parry-sacrifice.paid, parry.succeeds], combatants: {Bruno: {actions_left: 1, locked: true}}}}
  - {phase: 7, who: Ruffian 3, do: attack, target: Bruno, roll: 24,
     say: "The third has timed it well."}
  - {who: Bruno, do: parry, roll: 40,
     say: "Bruno still has an action, but he cannot spend it while the one that he gave up is yet to come.",
     expect: {refused: parry-lock}}
  - {who: Bruno, do: take, damage: 4,
     say: "So the blow goes home.",
     expect: {combatants: {Bruno: {wounds: 8}}}}
  - {phase: 6, who: Bruno, do: wait,
     say: "His phase is called, and he has nothing to do in it. He is paying for the second parry.",
     expect: {says: [parry-sacrifice.gone], combatants: {Bruno: {locked: true}}}}
  - {phase: 5, who: Ruffian 4, do: attack, target: Bruno, roll: 15,
     say: "The last ruffian is a moment too slow: the lock has lifted.",
     expect: {says: [parry-lock.ends], combatants: {Bruno: {locked: false}}}}
  - {who: Bruno, do: parry,
     say: "Bruno gives up his last action. Whymme writes “round 4” for phase 4, and never says whether this parry works.",
     expect: {says: [parry.unrecorded], combatants: {Bruno: {actions_left: 0, locked: true}}}}
  - {phase: 4, who: Bruno, do: wait,
     say: "Again his phase comes and goes. The round is all but over, and he has not struck a single blow.",
     expect: {says: [parry-sacrifice.gone]}}
