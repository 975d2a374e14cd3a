source: project
section: riposte-rulings
rules:
  - id: riposte-equal-to-ws-succeeds
    title: A roll equal to your WS
    ruling:
      question: Does a riposte work on a roll exactly equal to your Weapon Skill?
      authors: Whymme says to roll “under” WS, but also treats it as an ordinary roll against WS.
      default: true
      if_yes: A riposte roll equal to your WS passes.
      if_no: A riposte roll equal to your WS fails.
      why: Every other test passes on an equal roll, and one habit is easier than two.
      departs: It allows one more face of the die than “under” does.
      affects: [riposte-roll]

  - id: riposte-tie-parries
    title: A roll equal to the attacker's
    ruling:
      question: Does a riposte roll that equals the attack roll at least parry?
      authors: Whymme covers a higher roll and a lower one, and leaves out the tie.
      default: false
      if_yes: A riposte that ties the attack roll parries, but does not strike back.
      if_no: A riposte that ties the attack roll fails altogether.
      why: The roll has not beaten the attacker's, and you gave up the plain parry to try.
      affects: [riposte-roll]

  - id: no-riposte-on-a-miss
    title: Riposting a miss
    ruling:
      question: Can you riposte an attack that missed?
      authors: Whymme allows a riposte wherever a parry is allowed, and Bruno parries only hits.
      answer: No. There is nothing to parry, so there is nothing to riposte.
      why: It follows from [when you defend](when-to-defend). Misses are high rolls anyway, and would leave little room above them.
      affects: [riposte]

  - id: riposte-reads-the-die
    title: The roll to beat
    ruling:
      question: What exactly does a riposte have to roll above?
      authors: Whymme compares your roll with the opponent's result. Sibbering has attack rolls made in the open.
      answer: >-
        The number on the attacker's dice, which you know before you choose. Modifiers change your WS and never the
        dice. Bonuses that are only for parrying do not help.
      why: Two rolls are being compared. It follows that an attack roll as high as your WS cannot be riposted at all.
      affects: [riposte-roll]

  - id: riposte-hits-outright
    title: Whether a riposte hits
    ruling:
      question: Does a successful riposte hit with no further roll?
      authors: Whymme describes one roll and one action, but calls the result an attack and not a hit.
      default: true
      if_yes: A good riposte hits, and its roll gives the location.
      if_no: A good riposte parries, and then you roll to hit.
      why: The fencer has already passed a test that is harder than a normal attack.
      close: true
      affects: [riposte-roll]

  - id: riposte-can-be-answered
    title: Answering a riposte
    ruling:
      question: Can the target of a riposte defend against it?
      authors: Whymme calls it an attack, and does not say that it is unstoppable.
      default: true
      if_yes: The target of a riposte may parry, dodge or riposte, at the usual price.
      if_no: There is no defence against a riposte.
      why: An attack can be answered. A chain of ripostes soon ends, since each roll must top the last and each must be paid for.
      affects: [riposte-roll]

  - id: riposte-counts-as-attack
    title: Riposte and the attack limit
    ruling:
      question: Does a riposte count towards the attack limit?
      authors: Whymme limits attacks each round, yet allows a riposte any time that you could parry.
      default: false
      if_yes: A riposte that succeeds uses up an attack, and you cannot try one once you reach the limit.
      if_no: A riposte is outside the attack limit.
      why: The particular rule beats the general one, and you have already paid an action and passed up a safer parry.
      close: true
      affects: [riposte, attack-limit]

  - id: off-hand-can-riposte
    title: Riposte with the off-hand action
    ruling:
      question: Can the off-hand action pay for a riposte?
      authors: Whymme keeps that action strictly for parrying, yet lets a riposte stand in for any parry.
      default: false
      if_yes: The off-hand action can pay for a riposte, with a fencing weapon in your main hand.
      if_no: The off-hand action cannot pay for a riposte.
      why: That parry is made with the dagger and not the rapier. Allowing it gives every fencer a free attack each round.
      close: true
      affects: [riposte, off-hand-parry]
