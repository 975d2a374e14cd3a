terms:
  action:
    title: Action
    text: What you spend to do one thing, such as strike, move or parry. You have {actions_per_round:words} a round.
    rule: two-actions
  agility-bonus:
    title: Agility bonus
    text: Agility divided by {agility_divisor} and rounded down. It is added to each phase die.
    rule: phase-roll
  attack:
    title: Attack
    text: A strike, shot, charge, feint or counter, whether or not it hits.
    rule: what-is-an-attack
  attacks:
    title: Attacks (A)
    text: The characteristic that sets how often you may attack. It stops at {most_attacks}.
    rule: attack-limit
  borrowed-action:
    title: Borrowed action
    text: Next round's first action, spent on a defence now because this round has none left.
    rule: parry-borrows-next-round
  counter:
    title: Counter
    text: The immediate strike at an attacker whose flank you have dodged to.
    rule: counter
  critical-value:
    title: Critical Value
    text: How far a blow's damage went past the victim's last Wound. Higher is worse.
    rule: critical-hit
  defence:
    title: Defence
    text: A parry, riposte or dodge. You get one for each blow, after it hits and before damage.
    rule: when-to-defend
  engaged:
    title: Engaged
    text: In melee with someone, so that walking away invites a parting blow.
    rule: engagement
  feint:
    title: Feint
    text: A false attack that is rolled like a true one, to make a foe waste a defence.
    rule: feint
  flank:
    title: Flank
    text: The spot at an attacker's side, which a dodge can take you to.
    rule: flank
  flat-footed:
    title: Flat-footed
    text: Caught in mid-swing by a counter, and unable to dodge it.
    rule: flat-footed
  fortune-point:
    title: Fortune point
    text: A hero's daily ration of luck. One buys an earlier phase, a re-roll, a defence or an action.
    rule: fortune-boost
  full-action:
    title: Full action
    text: Something slow, such as a charge, that fills a whole turn in the core game. Here it takes two actions in a row.
    rule: full-action-ends-on-second
  held-action:
    title: Held action
    text: An action that you did not use on its phase, kept for later in the same round.
    rule: actions-can-be-held
  lock:
    title: Lock
    text: The time after a sacrifice, until that action's phase is over, when you can buy no other parry.
    rule: parry-lock
  modifier:
    title: Modifier
    text: A bonus or penalty to a test. It changes the score to roll against, never the die.
    rule: test
  off-hand:
    title: Off hand
    text: The hand that does not hold your main weapon.
    rule: off-hand-parry
  parting-blow:
    title: Parting blow
    text: The free attack that a foe gets when you leave a melee carelessly.
    rule: parting-blow
  phase:
    title: Phase
    text: One step in the round's countdown. Higher phases come sooner.
    rule: phases
  riposte:
    title: Riposte
    text: A fencer's parry and attack in a single roll, which must beat the attacker's die.
    rule: riposte-roll
  rolled-action:
    title: Rolled action
    text: An action whose phase came from your phase dice. Off-hand, Swift and fortune actions are not rolled.
    rule: phase-roll
  round:
    title: Round
    text: One full countdown, from the highest phase to the lowest.
    rule: phases
  ruling:
    title: Ruling
    text: The project's answer to a question that the two authors leave open. Some can be switched by your table.
    rule: core-fills-the-gaps
  sacrifice:
    title: Sacrifice
    text: To give up your next action before its phase comes, as the price of a parry.
    rule: parry-sacrifice
  swift-action:
    title: Swift action
    text: The extra action that a Swift talent earns at the very end of a round.
    rule: swift-comes-last
  wounds:
    title: Wounds (W)
    text: How much harm you can take before blows become critical hits.
    rule: damage
