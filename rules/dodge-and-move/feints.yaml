source: sibbering
section: feinting
needs: use-dodge-and-move
rules:
  - id: feint
    title: Feint
    action: {mechanic: feint, takes_aim: true, counts_as: melee}
    text: |
      Say that you are feinting, then roll as you would for an attack.

      - **Pass:** your foe takes it for the real thing and responds to it as such.
      - **Fail:** nobody is fooled, and your foe need do nothing.
    brief: Roll as an attack. A pass looks real and draws a defence; a failure can be ignored.
    was: A feint is an opposed WS test that makes your next attack impossible to parry or dodge.

  - id: feint-ignored
    title: Ignoring a feint
    text: |
      A player who heard the word “feint” may be tempted to stand firm. If the target does nothing about a convincing
      feint, it **becomes a real hit**, and you roll damage.
    brief: A convincing feint that meets no defence is a real hit.
    beside: {odds_chart: feint, example_link: feint-ignored}

  - id: feint-dodge
    title: Dodging the counter
    numbers: {feint_dodge_attacks: 2}
    text: |
      A feint never commits you, so it does not leave you [flat-footed](flat-footed). If your foe dodges to your flank
      and counters, you may dodge that in your turn: feint, dodge, and dodge again. Fail, and the feint has gained you
      nothing.

      This is an advanced trick. The feint and the dodge together take **{feint_dodge_attacks:attack/attacks}**.
    brief: A feinter may dodge the counter. Feint and dodge together take {feint_dodge_attacks:attack/attacks}.
    beside: {example_link: feint-draws-counter}

  - id: when-to-feint
    title: Whom to feint against
    kind: advice
    text: |
      Save it for slippery foes who are likely to dodge, such as cutpurses and hired killers. Even then, one who sees
      through it can use the dodge to back out of the melee and not come in.

  - id: feint-card
    title: The hidden card
    section: bluffing
    text: |
      Where saying “feint” aloud would spoil it, as when two players fight, let a playing card say it for you.

      1. Before rolling, hide a card under your free hand: **face up for a true attack, face down for a feint**.
      2. Roll in the open. Your opponent sees the die and learns whether it passed, but does not see the card.
      3. Your opponent settles on a response.
      4. Uncover the card.
    brief: To keep it secret, hide a card before rolling (face up is real) and show it after the response.
    beside: {example_link: card-bluff}

  - id: card-bluff
    title: Bluffing
    kind: advice
    section: bluffing
    text: |
      Cover a card on your honest attacks as well. An opponent who can never be sure will sometimes guess wrong.
