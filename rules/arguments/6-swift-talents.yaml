title: Swift talents
arguments:
  - question: I attacked once and parried once. Do I get my Swift Fighter attack?
    ask: attack
    moment: {blow: none, engaged: yes, use1: attack, use2: parry, now: 1, a: 2, swift-fighter: yes}
    see: swift-fighter
  - question: I attacked once and dodged once. Do I get my Swift Fighter attack?
    ask: attack
    moment: {blow: none, engaged: yes, use1: attack, use2: dodge, now: 1, a: 2, swift-fighter: yes, dodge-blow: yes}
    see: dodge-counts-as-melee
  - question: I moved up and attacked. Do I get my Swift Fighter attack?
    ask: attack
    moment: {blow: none, engaged: yes, use1: move, use2: attack, now: 1, a: 2, swift-fighter: yes}
  - question: I have A 1, and have shot and reloaded. Can Swift Shooter give me a second shot?
    ask: shoot
    moment: {blow: none, weapon: bow, use1: shoot, use2: reload, now: 1, swift-shooter: yes}
  - question: Can I move with my Swift action?
    ask: move
    moment: {blow: none, use1: channel, use2: cast, now: 1, swift-caster: yes}
