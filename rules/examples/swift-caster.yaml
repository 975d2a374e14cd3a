format: 1
title: Swift Caster, earned and lost
about: A wizard who does nothing but magic gets a head start on his next spell. A few steps cost him it.
combatants:
  - {name: Albrecht, side: heroes, ws: 28, s: 29, t: 33, ag: 38, wp: 62, mag: 3, w: 13, weapon: quarterstaff,
     talents: [Swift Caster], dice: [8, 4]}
  - {name: Ghoul, side: foes, ws: 33, s: 37, t: 42, ag: 34, w: 11, dice: [6, 2]}
steps:
  - {phase: 11, who: Albrecht, do: channel, roll: 40,
     say: "Albrecht gathers the winds.",
     expect: {says: [channel.gathers]}}
  - {phase: 7, who: Albrecht, do: cast, dice: [4, 2], casting_number: 8,
     say: "The dice alone would fall short, but the channelling makes it up. Both his actions have gone on magic.",
     expect: {says: [casting.succeeds]}}
  - {phase: 1, who: Albrecht, do: channel, roll: 35,
     say: "He spends the extra action channelling, for it carries over into the next round.",
     expect: {says: [swift-comes-last.used, channel.gathers]}}
  - {round: 2, phase: 11, who: Albrecht, do: cast, dice: [5, 1], casting_number: 8,
     say: "So he opens with a spell already half made.",
     expect: {says: [casting.succeeds]}}
  - {phase: 9, who: Ghoul, do: move,
     say: "The ghoul lopes closer."}
  - {phase: 7, who: Albrecht, do: move,
     say: "Albrecht thinks better of standing still."}
  - {phase: 1, who: Albrecht, do: channel, roll: 20,
     say: "That is the end of this round’s extra action.",
     expect: {refused: swift-caster}}
