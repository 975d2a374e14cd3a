source: whymme
section: dodges
rules:
  - id: dodge-blow
    title: Dodge Blow
    skill: {dodges: true}
    aliases: [Dodge, Esquive, Unik]
    text: |
      This version takes the place of the core skill. Spend **one action** and test **Agility**. Pass, and the blow does
      you no damage.
    brief: With the skill, spend one action and test Ag to avoid a blow.
    was: The skill gives one free dodge a round.

  - id: dodge-on-the-move
    title: Dodging on the move
    text: |
      You can dodge as you move, even when the move takes you away from someone you are
      [engaged](term:engaged) with. One action pays for both the move and the dodge.

      Whymme credits the idea to Philip Sibbering.
    brief: One action buys a move and a dodge together, even when leaving a melee.
    was: Leaving a melee safely takes a full action to disengage.
    beside: {example_link: dodging-out}
