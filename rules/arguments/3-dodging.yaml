title: Dodging
arguments:
  - question: Can I dodge without the Dodge Blow skill?
    ask: dodge
    moment: {dodge-blow: no}
  - question: I am locked after a parry. Can I dodge?
    ask: dodge
    moment: {phase1: 6, use1: parry, phase2: 4, now: 7, dodge-blow: yes}
    see: dodge-shares-lock
  - question: I have used all my actions. Can I still dodge?
    ask: dodge
    moment: {use1: attack, use2: move, now: 4, dodge-blow: yes}
  - question: Can I dodge twice in a round?
    ask: dodge
    moment: {phase1: 6, use1: dodge, phase2: 4, now: 7, dodge-blow: yes}
    see: dodge-shares-lock
  - question: My parry failed. Can I dodge the same blow?
    ask: dodge
    moment: {blow: failed-parry, dodge-blow: yes}
  - question: Can I dodge an arrow or a bullet?
    ask: dodge
    moment: {blow: shot, dodge-blow: yes}
  - question: Can I dodge and stay where I am?
    ask: dodge-still
    moment: {dodge-blow: yes}
  - question: I am cornered, with no room to move. Can I dodge?
    ask: dodge
    moment: {condition: cornered, dodge-blow: yes}
    see: dodge-must-move
  - question: I walk out of the melee with my last action. Can I dodge the parting blow?
    ask: dodge
    moment: {blow: parting, use1: attack, now: 6, dodge-blow: yes}
    see: one-dodge-per-move
  - question: I made an all-out attack. Can I dodge before my next action?
    ask: dodge-fortune
    moment: {use1: all-out-attack, use2: all-out-attack, now: 4, dodge-blow: yes, fortune: 1}
