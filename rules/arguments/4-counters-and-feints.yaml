title: Counters and feints
arguments:
  - question: Must I have waited, or can I dodge and counter before my first phase?
    ask: counter
    moment: {now: 14, dodge-blow: yes}
    see: counter-costs-action
  - question: I have one action left. Can I dodge and counter with it?
    ask: counter
    moment: {use1: move, dodge-blow: yes}
  - question: I am flat-footed. Can I dodge the counter?
    ask: dodge
    moment: {blow: counter, now: 12, dodge-blow: yes}
  - question: I am flat-footed. Can I parry the counter?
    ask: parry
    moment: {blow: counter, now: 12}
    see: flat-footed-can-parry
  - question: I feinted, and have A 2. Can I dodge the counter?
    ask: dodge
    moment: {blow: feint-counter, now: 12, a: 2, dodge-blow: yes}
    see: feint-dodge
  - question: I feinted, and have only A 1. Can I dodge the counter?
    ask: dodge
    moment: {blow: feint-counter, now: 12, dodge-blow: yes}
  - question: With A 1, can I feint and then attack in the same round?
    ask: attack
    moment: {blow: none, engaged: yes, use1: feint, now: 6}
    see: what-is-an-attack
