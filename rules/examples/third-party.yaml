format: 1
title: A third party arrives
about: A bounty hunter walks in on a brawl. He joins at once, and everyone else gets new phases for the next round.
combatants:
  - {name: Greta, side: heroes, ws: 44, s: 34, t: 33, ag: 47, a: 2, w: 12, dice: [9, 2]}
  - {name: Footpad, side: foes, ws: 33, s: 32, t: 31, ag: 32, w: 11, dice: [7, 1]}
  - {name: Kurt, side: hunters, ws: 48, s: 38, t: 38, ag: 41, w: 14, arrived: false}
steps:
  - {phase: 13, who: Greta, do: attack, target: Footpad, roll: 58,
     say: "It begins as a private quarrel."}
  - {phase: 10, who: Footpad, do: attack, target: Greta, roll: 62}
  - {phase: 9, who: Kurt, do: arrive, dice: [7, 2],
     say: "The door bursts open. Kurt rolls on the spot, and the count has already passed one of his phases.",
     expect: {says: [reroll-waits-for-next-round.missed], combatants: {Kurt: {phases: [11, 6], actions_left: 1}}}}
  - {do: new-phases, rolls: {Greta: [4, 1], Footpad: [9, 6]},
     say: "The GM thinks this important enough for the others to roll afresh. They finish this round on their old phases.",
     expect: {says: [reroll-waits-for-next-round.waits], combatants: {Greta: {phases: [13, 6]}}}}
  - {phase: 6, who: Greta, do: attack, target: Footpad, roll: 90,
     say: "Greta and Kurt share a phase. She has the better Agility, so she goes first."}
  - {phase: 6, who: Kurt, do: attack, target: Footpad, roll: 25}
  - {who: Footpad, do: take, damage: 4, expect: {combatants: {Footpad: {wounds: 7}}}}
  - {round: 2, do: wait,
     say: "Now the new phases take over, and the footpad has gone from last to first.",
     expect: {combatants: {Greta: {phases: [8, 5]}, Footpad: {phases: [12, 9]}, Kurt: {phases: [11, 6]}}}}
