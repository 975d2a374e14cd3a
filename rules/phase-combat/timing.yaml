source: whymme
section: round
rules:
  - id: phases
    title: Phases
    text: |
      A [round](term:round) is a countdown. The GM calls the highest [phase](term:phase) that anyone has, then the next
      one down, until none is left. Then the count starts again from the top.
    brief: A round counts down from the highest phase to the lowest.
    was: Each combatant takes one whole turn, in initiative order.

  - id: two-actions
    title: Your actions
    numbers: {actions_per_round: 2}
    text: |
      You have **{actions_per_round:action/actions}** in every round. Each has a phase of its own, so friends and foes
      will often act between them.
    brief: You have {actions_per_round:action/actions} a round, each on its own phase.
    was: A turn holds one full action or two half actions, taken together.

  - id: phase-roll
    title: Rolling your phases
    numbers: {phase_die: 10, agility_divisor: 10}
    text: |
      Roll **1d{phase_die} for each action**, and add your [Agility bonus](term:agility-bonus) to each die separately.
      Every total is a phase on which you act.

      The bonus is your Agility divided by {agility_divisor}, with any fraction dropped.
    brief: Each phase is 1d{phase_die} + your Agility bonus (Ag ÷ {agility_divisor}, rounded down).
    was: Initiative is your whole Agility score plus one die.
    beside: {example_link: agility-47, diagram: phase-ladder}

  - id: agility-order
    title: Sharing a phase
    text: |
      When a phase belongs to several combatants, they go in order of **Agility**, best first. Compare the whole score,
      not the bonus.
    brief: Within a phase, higher Agility goes first.
    beside: {odds_chart: first}

  - id: phases-last
    title: Phases last the fight
    text: |
      Roll as the fight begins and keep what you get. You act on the same phases round after round.
    brief: Roll once, and keep the same phases every round.

  - id: phase-list
    title: Keep a phase list
    kind: advice
    text: |
      A GM saves a lot of asking by noting the phases in a column, highest at the top, with the names beside each.

  - id: new-phases
    title: New phases
    section: changing-phases
    text: |
      A big turn of events calls for a fresh [phase roll](phase-roll) in mid-fight. The watch bursting in on a brawl
      would be one.
    brief: Roll again after a big turn of events, such as a third party arriving.
    beside: {example_link: third-party}

  - id: fortune-boost
    title: Acting earlier with fortune
    section: changing-phases
    numbers: {fortune_die: 10}
    text: |
      Whenever you like, you may pay a [fortune point](term:fortune-point) to hurry one action. Roll
      **1d{fortune_die}**, look at the result, and only then choose which of your phases it raises.
    brief: A fortune point, at any moment, adds 1d{fortune_die} to one of your phases. Choose which after rolling.
    was: A fortune point adds a die to your initiative.
    beside: {odds_chart: fortune, example_link: agility-47}
