title: Actions and fortune
arguments:
  - question: I have A 1, and my attack missed. Can I attack with my other action?
    ask: attack
    moment: {blow: none, engaged: yes, use1: attack, now: 6}
  - question: My phase has gone by, and I did nothing. Can I attack now?
    ask: attack
    moment: {blow: none, engaged: yes, now: 9}
  - question: I am locked. Can I still attack when my phase comes?
    ask: attack
    moment: {blow: none, engaged: yes, phase1: 6, use1: parry, phase2: 6, now: 6}
    see: edges-of-the-lock
  - question: Can I charge with only one action left?
    ask: charge
    moment: {blow: none, use1: move, now: 6}
  - question: Can I shoot my bow while I am in a melee?
    ask: shoot
    moment: {blow: none, engaged: yes, weapon: bow, now: 12}
  - question: I have A 1, and have attacked. Can a fortune point buy a second attack?
    ask: attack-fortune
    moment: {blow: none, engaged: yes, use1: attack, fortune: 1}
  - question: Can I raise a phase with fortune after I have spent its action?
    ask: boost1
    moment: {blow: none, use1: attack, fortune: 1}
    see: boosting-a-spent-action
