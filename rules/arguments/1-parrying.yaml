# Each argument is a question for the Can I? page, which the engine answers. `ask` and `moment` are the fields of the
# checker's address: describe a moment there, and copy them. What is left out is as the checker starts.
title: Parrying
arguments:
  - question: I have parried once this round, and its phase has passed. Can I parry again?
    ask: parry
    moment: {phase1: 6, use1: parry, phase2: 4, now: 5}
  - question: I am locked, but I still have an action. Can I parry with it?
    ask: parry
    moment: {phase1: 6, use1: parry, phase2: 4, now: 7}
  - question: It is the very phase that I gave up. Can I parry again yet?
    ask: parry
    moment: {phase1: 6, use1: parry, phase2: 4, now: 6}
    see: edges-of-the-lock
  - question: I have used all my actions. Can I still parry?
    ask: parry
    moment: {use1: attack, use2: move, now: 4}
  - question: I have already borrowed from next round. Can I parry again?
    ask: parry
    moment: {use1: attack, use2: move, owes: yes, now: 4}
  - question: I am locked. Can I still parry with my shield?
    ask: parry-off-hand
    moment: {phase1: 6, use1: parry, phase2: 4, now: 7, off-hand: shield}
    see: off-hand-ignores-lock
  - question: Can I parry twice in a round with my off-hand dagger?
    ask: parry-off-hand
    moment: {off-hand: dagger, off-hand-used: yes}
  - question: Can I parry with an action that I am holding?
    ask: parry
    moment: {now: 9}
    see: edges-of-the-lock
  - question: I am locked. Can a fortune point buy me a parry?
    ask: parry-fortune
    moment: {phase1: 6, use1: parry, phase2: 4, now: 7, fortune: 1}
  - question: Can I parry with bare hands?
    ask: parry
    moment: {weapon: none}
  - question: Can I parry an arrow with my shield?
    ask: parry-off-hand
    moment: {blow: shot, off-hand: shield}
  - question: I am surprised. Can I at least use my off-hand parry?
    ask: parry-off-hand
    moment: {condition: surprised, off-hand: shield, now: 14}
    see: lost-actions
