format: 1
title: A parry borrowed from the next round
about: |
  A quick fighter has used both her actions when a slow brute swings. She parries on credit, and the debt falls due.

  Whymme says only that a parry costs your next action. That this may be next round’s is the project’s ruling, and a close one.
combatants:
  - {name: Greta, side: heroes, ws: 44, s: 34, t: 33, ag: 47, a: 2, w: 12, dice: [9, 5]}
  - {name: Brute, side: foes, ws: 39, s: 45, t: 44, ag: 24, a: 2, w: 16, dice: [3, 1]}
steps:
  - {phase: 13, who: Greta, do: attack, target: Brute, roll: 57,
     say: "Greta is far the quicker, and holds nothing back."}
  - {phase: 9, who: Greta, do: attack, target: Brute, roll: 83,
     say: "That is both her actions gone, and nothing to show for them.",
     expect: {combatants: {Greta: {actions_left: 0}}}}
  - {phase: 5, who: Brute, do: attack, target: Greta, roll: 26}
  - {who: Greta, do: parry, roll: 30,
     say: "Her next action is the first of the next round, so that is what she gives up. The lock lasts until then.",
     expect: {says: [parry-borrows-next-round.paid, parry.succeeds], combatants: {Greta: {locked: true}}}}
  - {phase: 3, who: Brute, do: attack, target: Greta, roll: 11}
  - {who: Greta, do: parry, roll: 20,
     say: "She cannot borrow a second time.",
     expect: {refused: parry-lock}}
  - {who: Greta, do: take, damage: 3, expect: {combatants: {Greta: {wounds: 8}}}}
  - {round: 2, phase: 13, who: Greta, do: wait,
     say: "The new round opens with her debt.",
     expect: {says: [parry-sacrifice.gone], combatants: {Greta: {actions_left: 1, locked: true}}}}
  - {phase: 9, who: Greta, do: hold,
     say: "The lock has lifted. Wiser now, she keeps an action in hand.",
     expect: {says: [parry-lock.ends, actions-can-be-held.held], combatants: {Greta: {locked: false}}}}
