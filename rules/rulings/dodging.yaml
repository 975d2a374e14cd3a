source: project
section: dodge-rulings
rules:
  - id: dodge-shares-lock
    title: Dodges and the lock
    ruling:
      question: Does the lock apply to dodges as well as parries?
      authors: Whymme's lock names only parries. Sibbering allows a dodge at any moment.
      default: false
      if_yes: You cannot dodge while locked, and sacrificing an action to dodge locks you.
      if_no: You may dodge while locked, and a dodge does not lock you.
      why: It follows the letter of both authors, and dodges still run out when your actions do.
      affects: [parry-lock, dodge-blow]

  - id: dodge-borrows-next-round
    title: Paying for a dodge
    ruling:
      question: With no action left this round, can a dodge take the first action of the next?
      authors: Sibbering requires an action in hand, and advises waiting so as to have one.
      default: false
      if_yes: A dodge may borrow next round's first action. You can never owe more than one.
      if_no: A dodge takes a held action, or else your next one this round. It cannot borrow.
      why: It gives waiting a purpose. Either way, an off-hand or Swift action never pays for a dodge.
      affects: [dodge-blow]

  - id: who-may-dodge
    title: Who may dodge
    ruling:
      question: Can someone without Dodge Blow dodge?
      authors: Whymme keeps it as a skill. Sibbering implies that only some foes have the knack.
      answer: No. Those who have it test Agility, adding any [mastery](skill-mastery).
      why: It is an advanced skill in the core game, and neither author opens it to all.
      affects: [dodge-blow]

  - id: dodge-must-move
    title: The duty to move
    ruling:
      question: Does a successful dodge have to move you?
      authors: Here they disagree. Whymme says that you can move, and Sibbering that you must. Neither gives a distance in yards.
      default: true
      if_yes: A good dodge must move you. With no room to move, you cannot dodge.
      if_no: A dodger may stay put, and can dodge even when cornered.
      why: >-
        The duty to move is the price of Sibbering's flank. One action should buy one ordinary move, so that is the
        furthest you can go.
      departs: It follows Sibbering against Whymme.
      affects: [dodge-move]

  - id: dodge-and-parting-blows
    title: Dodges and parting blows
    ruling:
      question: Does a failed dodge still move you, and does a good one invite parting blows?
      authors: Sibbering describes the move only after a success, and says that it can take you out of the combat.
      answer: No to both. Fail, and you stay where you are. Pass, and nobody gets a free attack as you go.
      why: The move is the reward for passing, and it would be no escape if every foe could strike at it.
      affects: [dodge-move, dodge-failure]

  - id: one-dodge-per-move
    title: Dodging out of a crowd
    ruling:
      question: How many parting blows does a moving dodge cover?
      authors: Whymme speaks of dodging a single blow, and prices the move and the dodge as one action.
      answer: One. You complete the move even if that dodge fails, and defend against any other blows at the usual price.
      why: If it covered every blow, nobody with the skill would ever need to disengage.
      affects: [dodge-on-the-move, parting-blow]

  - id: counter-costs-action
    title: The price of the counter
    ruling:
      question: Does the counter cost an action of its own?
      authors: Whymme prices only the move and the dodge. Sibbering has the counter follow at once, and names no price.
      default: true
      if_yes: The counter takes a second unspent action from this round, and counts as an attack.
      if_no: The counter comes free with the dodge, but still counts as an attack.
      why: >-
        A defence, a move and a bonus attack for one action would far outdo the Riposte talent. You need not have been
        waiting, but you do need both actions.
      close: true
      affects: [counter]

  - id: flat-footed-can-parry
    title: Parrying while flat-footed
    ruling:
      question: Can a flat-footed attacker parry the counter?
      authors: Sibbering forbids only the dodge, although his reason, that both blows fall together, would suit parries too.
      default: true
      if_yes: A flat-footed attacker may still parry or riposte the counter.
      if_no: A flat-footed attacker has no defence against the counter.
      why: >-
        A penalty should not be stretched past its words. Any real melee attack leaves you flat-footed, and only against
        that one counter.
      affects: [flat-footed]
