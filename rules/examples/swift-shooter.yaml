format: 1
title: Swift Shooter, earned and lost
about: An archer who is left alone gets an extra shot. One who has to dodge does not.
combatants:
  - {name: Arla, side: heroes, ws: 30, bs: 55, s: 31, t: 33, ag: 41, a: 2, w: 12, weapon: bow, skills: [Dodge Blow],
     talents: [Swift Shooter], dice: [8, 5]}
  - {name: Orc, side: foes, ws: 37, s: 42, t: 44, ag: 24, w: 13, dice: [8, 3]}
steps:
  - {phase: 12, who: Arla, do: shoot, target: Orc, roll: 41,
     say: "Arla has an arrow ready, and the orc has a long way to come.",
     expect: {says: [test.shot-hits]}}
  - {who: Orc, do: take, damage: 5, expect: {combatants: {Orc: {wounds: 9}}}}
  - {phase: 10, who: Orc, do: move}
  - {phase: 9, who: Arla, do: reload,
     say: "Shooting and loading both count. Her whole round has gone on the bow."}
  - {phase: 5, who: Orc, do: move}
  - {phase: 1, who: Arla, do: shoot, target: Orc, roll: 77,
     say: "That earns her a second shot.",
     expect: {says: [swift-comes-last.used, test.shot-misses]}}
  - {round: 2, phase: 12, who: Arla, do: reload}
  - {phase: 10, who: Orc, do: attack, target: Arla, roll: 18,
     say: "Now the orc is upon her."}
  - {who: Arla, do: dodge, roll: 26, to: away,
     say: "She springs clear, but the dodge takes an action that the talent needed.",
     expect: {says: [dodge-blow.succeeds], combatants: {Arla: {actions_left: 0}}}}
  - {phase: 1, who: Arla, do: shoot, target: Orc, roll: 30,
     say: "The bow is loaded, and she has no action to loose it with.",
     expect: {refused: swift-shooter}}
