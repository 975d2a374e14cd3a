# Stock foes for the tracker and the odds. The numbers are the project's own invention.
foes:
  - {name: Ruffian, npc: true, ws: 30, bs: 24, s: 33, t: 31, ag: 29, wp: 26, w: 11}
  - {name: Watchman, npc: true, ws: 34, bs: 28, s: 32, t: 34, ag: 30, wp: 30, w: 12, off_hand: shield,
     armour: {head: 1, arms: 1, body: 1}}
  - {name: Cutpurse, npc: true, ws: 31, bs: 30, s: 28, t: 28, ag: 46, wp: 29, w: 10, weapon: dagger,
     skills: [Dodge Blow]}
  - {name: Brigand archer, npc: true, ws: 29, bs: 39, s: 31, t: 30, ag: 34, wp: 27, w: 11, weapon: bow,
     armour: {body: 1}}
  - {name: Hired blade, npc: true, ws: 51, bs: 33, s: 36, t: 37, ag: 44, wp: 38, a: 2, w: 14, weapon: rapier,
     off_hand: main gauche, armour: {arms: 1, body: 1}, skills: [Dodge Blow], talents: [Riposte]}
  - {name: Goblin, npc: true, ws: 26, bs: 29, s: 28, t: 29, ag: 27, wp: 24, w: 7, weapon: spear, out_at_zero: true}
  - {name: Orc, npc: true, ws: 37, bs: 26, s: 42, t: 44, ag: 24, wp: 31, w: 13, off_hand: shield,
     armour: {head: 1, arms: 1, body: 3}, talents: [Strike Mighty Blow]}
  - {name: Beastman brute, npc: true, ws: 46, bs: 20, s: 47, t: 48, ag: 33, wp: 34, a: 2, w: 17, m: 5,
     weapon: great weapon, armour: 1, talents: [Swift Fighter]}
