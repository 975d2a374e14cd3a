format: 1
title: A feint ignored
about: A clumsy feint can be laughed off. A good one cannot, even by a player who heard it declared.
combatants:
  - {name: Kurt, side: hunters, ws: 45, s: 38, t: 38, ag: 42, a: 2, w: 14, dice: [8, 4]}
  - {name: Pip, side: thieves, ws: 35, s: 31, t: 30, ag: 52, w: 11, skills: [Dodge Blow], dice: [2, 1]}
steps:
  - {phase: 12, who: Kurt, do: feint, target: Pip, roll: 60,
     say: "Kurt’s first feint is plain to see. Pip does nothing, and it costs him nothing.",
     expect: {says: [feint.fails], combatants: {Pip: {actions_left: 2, wounds: 11}}}}
  - {phase: 8, who: Kurt, do: feint, target: Pip, roll: 30,
     say: "The second is far better. Pip would believe it, but Pip’s player heard the word “feint”.",
     expect: {says: [feint.convinces]}}
  - {who: Pip, do: take, damage: 5,
     say: "He stands still to save his action, so Kurt simply follows through.",
     expect: {says: [feint-ignored.real], combatants: {Pip: {actions_left: 2, wounds: 6}}}}
