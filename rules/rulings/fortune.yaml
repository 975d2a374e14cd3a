source: project
section: fortune-rulings
rules:
  - id: fortune-boost-lasts
    title: How long a boost lasts
    ruling:
      question: Does a phase raised with fortune stay raised in later rounds?
      authors: >-
        Whymme speaks of acting sooner “in the round”, but he uses the same turn of phrase for Bruno's lasting phases,
        and never has a phase drop back.
      default: true
      if_yes: A raised phase stays raised until phases are rolled again.
      if_no: A raised phase drops back when the round ends.
      why: >-
        The die is added to a number that lasts. The same point would buy a whole extra action, so a boost for one round
        would seldom be worth having.
      close: true
      affects: [fortune-boost]

  - id: passed-boost-acts-at-once
    title: Boosting past the count
    ruling:
      question: If fortune lifts an action to a phase that has already gone, do you act at once?
      authors: Whymme allows the point at any moment, and its purpose is to act sooner.
      default: true
      if_yes: An action boosted past the count is taken as soon as the present exchange is over.
      if_no: An action boosted past the count is missed for this round.
      why: >-
        You pay before you see the die, so a high roll should not be a punishment. Nothing is rewound and no declared
        attack is interrupted. If you land on the present phase, you queue by Agility among those still to act.
      affects: [fortune-boost]

  - id: boosting-a-spent-action
    title: Boosting a spent action
    ruling:
      question: Can you raise an action that is already spent or sacrificed?
      authors: Whymme lets you choose either action, with no conditions.
      answer: >-
        Yes, but it helps only from the next time that action is fresh. It gives nothing back and does not shorten a
        lock. If boosts last just a round at your table, it is refused, so that the point is not wasted.
      why: Moving the lock would amount to buying a defence, and fortune can already do that directly.
      affects: [fortune-boost]

  - id: what-can-be-boosted
    title: What can be boosted
    ruling:
      question: How many boosts can you buy, and for which actions?
      authors: Whymme sets no limit, gives the option to players, and fixes Swift actions at the round's end.
      answer: >-
        As many as you have points for, on any rolled action, but never on a Swift or off-hand action. Foes can do it
        only if the GM gave them fortune. A boost may change which action is your next.
      why: The off-hand action has no phase to raise, and a Swift action depends on what came before it.
      affects: [fortune-boost]
