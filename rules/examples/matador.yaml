format: 1
title: The matador and the orc
about: |
  A nimble thief waits for a charge, sidesteps it, and strikes from the flank.

  The tactic and the charging orc are Philip Sibbering’s. The numbers are ours.
combatants:
  - {name: Pip, side: heroes, ws: 35, s: 31, t: 30, ag: 52, w: 11, skills: [Dodge Blow], dice: [7, 4]}
  - {name: Orc, side: foes, ws: 37, s: 42, t: 44, ag: 24, w: 13, skills: [Dodge Blow], dice: [8, 5]}
steps:
  - {phase: 12, who: Pip, do: hold,
     say: "Pip could go first. He stands his ground, because what he has in mind takes both his actions.",
     expect: {says: [actions-can-be-held.held]}}
  - {phase: 10, who: Orc, do: charge, target: Pip,
     say: "The orc lowers its head and runs. A charge is a full action, and lands on its second half.",
     expect: {says: [full-action-ends-on-second.begun]}}
  - {phase: 9, who: Pip, do: hold,
     say: "Still Pip waits.",
     expect: {combatants: {Pip: {actions_left: 2}}}}
  - {phase: 7, who: Orc, do: charge, target: Pip, roll: 29,
     say: "The orc arrives, dead on target.",
     expect: {says: [test.hits]}}
  - {who: Pip, do: dodge, roll: 33, to: flank,
     say: "Pip is no longer there. One held action buys the dodge, and the step that puts him at the orc’s side.",
     expect: {says: [dodge-blow.succeeds, flank.reached], combatants: {Pip: {actions_left: 1, wounds: 11}}}}
  - {who: Pip, do: counter, roll: 42,
     say: "The other buys the counter. Without the bonus for the flank, this roll would have missed.",
     expect: {says: [test.hits], combatants: {Pip: {actions_left: 0}}}}
  - {who: Orc, do: dodge, roll: 10,
     say: "The orc knows how to dodge, but it has thrown everything into the charge.",
     expect: {refused: flat-footed}}
  - {who: Orc, do: take, damage: 8, expect: {combatants: {Orc: {wounds: 6}}}}
