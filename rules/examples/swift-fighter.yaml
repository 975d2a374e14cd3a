format: 1
title: Swift Fighter, earned and lost
about: A round spent wholly in melee earns one more attack. A round with a move in it does not.
combatants:
  - {name: Ulrike, side: heroes, ws: 56, s: 42, t: 41, ag: 43, a: 2, w: 15, talents: [Swift Fighter], dice: [7, 2]}
  - {name: Beastman, side: foes, ws: 40, s: 44, t: 45, ag: 33, w: 16, dice: [5, 1]}
steps:
  - {phase: 11, who: Ulrike, do: attack, target: Beastman, roll: 68,
     say: "Ulrike’s first action goes on melee. It does not matter that she misses.",
     expect: {says: [test.misses]}}
  - {phase: 8, who: Beastman, do: attack, target: Ulrike, roll: 22}
  - {who: Ulrike, do: parry, roll: 35,
     say: "Her second goes on a parry, and that is melee too.",
     expect: {says: [parry.succeeds], combatants: {Ulrike: {actions_left: 0}}}}
  - {phase: 1, who: Ulrike, do: attack, target: Beastman, roll: 19,
     say: "So she has earned the last word of the round.",
     expect: {says: [swift-comes-last.used, test.hits]}}
  - {who: Beastman, do: take, damage: 7, expect: {combatants: {Beastman: {wounds: 9}}}}
  - {round: 2, phase: 11, who: Ulrike, do: move, to: aside,
     say: "Next round she circles to put a wall at her back. Moving is not melee."}
  - {phase: 6, who: Ulrike, do: attack, target: Beastman, roll: 81,
     say: "One action of the right kind is not enough."}
  - {phase: 1, who: Ulrike, do: attack, target: Beastman, roll: 30,
     say: "This time there is no extra attack.",
     expect: {refused: swift-fighter}}
