title: Riposte
arguments:
  - question: The attack missed. Can I riposte anyway?
    ask: riposte
    moment: {blow: miss, weapon: rapier, riposte: yes}
  - question: I have already made my one attack. Can I still riposte?
    ask: riposte
    moment: {use1: attack, weapon: rapier, riposte: yes}
    see: riposte-counts-as-attack
  - question: Can my main gauche’s free parry pay for a riposte?
    ask: riposte-off-hand
    moment: {weapon: rapier, off-hand: main-gauche, riposte: yes}
  - question: I have the talent. Can I riposte with an ordinary sword or axe?
    ask: riposte
    moment: {riposte: yes}
  - question: Can I riposte while I am locked?
    ask: riposte
    moment: {phase1: 6, use1: parry, phase2: 4, now: 7, weapon: rapier, riposte: yes}
  - question: Can I parry a riposte?
    ask: parry
    moment: {blow: riposte, now: 12}
    see: riposte-can-be-answered
  - question: Can I riposte a riposte?
    ask: riposte
    moment: {blow: riposte, now: 12, weapon: rapier, riposte: yes}
    see: riposte-can-be-answered
