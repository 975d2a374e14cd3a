format: 1
title: A feint that draws the counter
about: "Feint, dodge, counter, and dodge again: a veteran empties a thief’s hands without taking a scratch."
combatants:
  - {name: Kurt, side: hunters, ws: 48, s: 38, t: 38, ag: 42, a: 2, w: 14, skills: [Dodge Blow], dice: [8, 4]}
  - {name: Pip, side: thieves, ws: 35, s: 31, t: 30, ag: 52, w: 11, skills: [Dodge Blow], dice: [5, 2]}
steps:
  - {phase: 12, who: Kurt, do: feint, target: Pip, roll: 27,
     say: "Kurt has seen Pip’s sidestep before, and offers him a blow that he does not mean.",
     expect: {says: [feint.convinces]}}
  - {who: Pip, do: dodge, roll: 44, to: flank,
     say: "Pip believes it, and slips to the flank.",
     expect: {says: [flank.reached]}}
  - {who: Pip, do: counter, roll: 30,
     say: "He counters with his last action, and finds Kurt balanced and waiting.",
     expect: {says: [counter-against-a-feint.ready, test.hits], combatants: {Pip: {actions_left: 0}}}}
  - {who: Kurt, do: dodge, roll: 24,
     say: "After a real attack Kurt could not have done this. It takes his other action and his other attack.",
     expect: {says: [feint-dodge.second-attack, dodge-blow.succeeds], combatants: {Kurt: {actions_left: 0, wounds: 14}}}}
