format: 1
title: The card bluff
about: Two players duel. A card under the attacker’s hand keeps the defender guessing, and she guesses wrong twice.
combatants:
  - {name: Kurt, ws: 48, s: 38, t: 38, ag: 42, a: 2, w: 14, skills: [Dodge Blow], dice: [8, 2]}
  - {name: Liesl, ws: 36, s: 29, t: 31, ag: 45, w: 10, skills: [Dodge Blow], dice: [5, 1]}
steps:
  - {phase: 12, who: Kurt, do: feint, target: Liesl, roll: 33, hidden: true,
     say: "Kurt’s player covers a card, face down, and rolls in the open. All that Liesl’s player learns is that it passed.",
     expect: {says: [feint-card.succeeds]}}
  - {who: Liesl, do: declare, response: dodge,
     say: "She must name her whole response before the card is shown. She plays safe.",
     expect: {says: [feint-card.feint]}}
  - {who: Liesl, do: dodge, roll: 80,
     say: "She is held to it, and has spent an action on nothing. At least an answered feint cannot hurt her.",
     expect: {says: [failed-defence-makes-feint-real.harmless], combatants: {Liesl: {actions_left: 1, wounds: 10}}}}
  - {phase: 6, who: Kurt, do: attack, target: Liesl, roll: 41, hidden: true,
     say: "Down goes the card again, this time face up. From across the table it looks just the same.",
     expect: {says: [feint-card.succeeds]}}
  - {who: Liesl, do: declare, response: counter,
     say: "She would love to dodge and counter, but the feint has left her an action short.",
     expect: {refused: counter-costs-action}}
  - {who: Liesl, do: declare, response: none,
     say: "So she calls his bluff and keeps her last action for a blow of her own. He was not bluffing.",
     expect: {says: [feint-card.real]}}
  - {who: Liesl, do: take, damage: 4, expect: {combatants: {Liesl: {actions_left: 1, wounds: 6}}}}
