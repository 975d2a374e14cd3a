source: project
section: parry-rulings
rules:
  - id: what-is-an-attack
    title: What counts as an attack
    ruling:
      question: What counts towards the attack limit?
      authors: Whymme limits attacks in general, and does not list them.
      answer: >-
        Strikes, shots, charges, feints and counters, hit or miss. Parries, dodges and spells do not. You may attack with
        whichever action you like.
      why: Nothing confines the limit to melee, and an action given up for a parry was never an attack.
      affects: [attack-limit]

  - id: converting-three-attacks
    title: Converting higher Attacks
    ruling:
      question: What happens to a character or monster whose Attacks score is above the cap?
      authors: Whymme caps characters and offers the new talents in return. He does not mention monsters.
      answer: >-
        It becomes A {most_attacks} with [Swift Fighter](swift-fighter), and the tools tell you so. For a monster, the GM
        may instead give it more rolled actions and leave its Attacks alone.
      why: That is the trade Whymme describes. The exception keeps a many-clawed horror frightening.
      affects: [no-third-attack]

  - id: when-to-defend
    title: When to defend
    ruling:
      question: When do you choose a defence, and against what?
      authors: Bruno parries only after he is hit, and pays for the attempt. Sibbering also shows the roll first.
      answer: >-
        After a melee attack hits and before damage is rolled. You get one defence for each blow, and none against
        missiles. A parry needs a weapon, and a failed one costs and locks just like a good one.
      why: The examples and the core game agree.
      affects: [parry, dodge-reaction]

  - id: parry-borrows-next-round
    title: Borrowing from the next round
    ruling:
      question: With no action left this round, can a parry take the first action of the next?
      authors: >-
        Whymme says “next action” with no limit. Yet he also calls Bruno's second action his last, and no example crosses
        into a new round.
      default: true
      if_yes: With nothing left this round, a parry borrows next round's first action. The lock runs until that phase is over.
      if_no: Once this round's actions are gone, no parry can be paid for until the next round.
      why: >-
        This ruling changes fights more than any other. Without it speed is a handicap: a quick fighter finishes early
        and then stands open to every slower foe. The lock keeps the debt to a single action.
      close: true
      affects: [parry-sacrifice]

  - id: edges-of-the-lock
    title: The edges of the lock
    ruling:
      question: Exactly when does the lock end, and what does it stop?
      authors: Whymme lifts it only after the phase of the sacrificed action.
      answer: >-
        It lasts until that phase is completely over, and until then no action can pay for a parry. Ordinary actions go
        on as usual. When you are not locked, a held action pays first and locks nothing. With doubles, sacrificing one
        leaves the other free for anything but a parry.
      why: “After” takes in the whole phase, and the rule speaks only of parries.
      affects: [parry-lock]

  - id: off-hand-ignores-lock
    title: The off hand while locked
    ruling:
      question: Can you use an unspent off-hand parry while you are locked?
      authors: >-
        Whymme bars further parries without exception, but does so while describing the sacrifice. Bruno has used his
        dagger by then, so the example cannot settle it.
      default: true
      if_yes: The lock does not stop the off-hand parry.
      if_no: The lock stops the off-hand parry too.
      why: The example explains the lock as a bar on spending another action. Otherwise a borrowed parry would disable next round's shield.
      close: true
      departs: Read strictly, Whymme's lock stops every parry.
      affects: [parry-lock, off-hand-parry]

  - id: off-hand-once-a-round
    title: The off-hand action
    ruling:
      question: How often does the off-hand parry come back, and which weapons give it?
      authors: Whymme is describing a single round, and Bruno manages with an ordinary dagger.
      answer: >-
        It comes back at the start of each round and cannot be saved up. Use it before or after a paid parry. A dagger,
        main gauche, buckler, shield, sword-breaker or hand weapon will do.
      why: A plain dagger qualifies, so Whymme cannot mean only the specialist Parrying group.
      affects: [off-hand-parry]
