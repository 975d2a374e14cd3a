source: project
section: timing-rulings
rules:
  - id: doubles-act-twice
    title: Doubles
    ruling:
      question: If your phase dice match, do you act twice in that phase?
      authors: Whymme makes no exception for doubles, though he likes actions to be spread out.
      default: true
      if_yes: Matching dice give you both actions in one phase, back to back.
      if_no: Matching dice are rolled again. A fortune point can still bring two actions together.
      why: It adds nothing to what is written, and in a big fight somebody usually rolls a double.
      affects: [phase-roll]

  - id: tie-roll-off
    title: Equal Agility
    ruling:
      question: Who goes first when phase and Agility are both the same?
      authors: Whymme breaks ties by Agility and goes no further.
      answer: >-
        Roll off with a die, and keep that order until phases are rolled again. The GM may simply put identical foes in
        any order.
      why: Defences need a strict order. A band of identical foes nearly always shares a phase, so it must be quick.
      affects: [agility-order]

  - id: agility-at-the-roll
    title: Which Agility counts
    ruling:
      question: Which Agility do you use, and what if it changes?
      authors: Whymme adds the bonus as the dice are rolled, and his fortune example climbs far beyond any natural phase.
      answer: >-
        Use your Agility as it stands when you roll, armour penalty included. A later change does not move your phases.
        There is no highest phase.
      why: Phases that shifted in mid-round would upset every lock and sacrifice.
      affects: [phase-roll]

  - id: reroll-waits-for-next-round
    title: New phases in mid-round
    ruling:
      question: Do phases rolled in mid-round wait until the next round?
      authors: Whymme has the dice rolled again during a fight, without saying by whom or from when they count.
      default: true
      if_yes: Newcomers use any phase still to come. Everyone else's new phases start next round.
      if_no: New phases count at once. Spent actions stay spent, and an action whose new phase has passed is held.
      why: >-
        Changed at once, an unspent action can land on a phase that has already gone. Either way the GM decides what
        deserves a new roll, and a borrowed action becomes the first of the new ones, lock and all.
      departs: An immediate change is nearer to Whymme's words.
      affects: [new-phases]

  - id: groups-roll-apart
    title: Groups of foes
    ruling:
      question: Does a group share one phase roll?
      authors: Each of the ruffians in Whymme's example acts on a different phase.
      answer: Each creature rolls. The GM may share a roll to save time, but costs and locks are still each one's own.
      why: It is what the example does.
      affects: [phase-list]

  - id: actions-can-be-held
    title: Holding an action
    ruling:
      question: Can you hold an action for later in the round?
      authors: Whymme does not say. Sibbering recommends waiting for the enemy to strike.
      default: true
      if_yes: A held action can be taken between other actions or pay for a defence. It lapses when the round ends.
      if_no: An action that you do not use on its phase is lost.
      why: >-
        Sibbering's main tactic depends on it, and a fighter who has reached the attack limit would often have nothing
        to do. If several want to use held actions at once, higher Agility goes first.
      affects: [two-actions, wait-for-it]

  - id: full-action-ends-on-second
    title: Full actions
    ruling:
      question: Does a full action, such as a charge, take effect on the second of its two actions?
      authors: Whymme never speaks of half or full actions. Sibbering takes it for granted that people charge.
      default: true
      if_yes: It takes two actions in a row, in one round, and happens on the second. Sacrifice that one and it is wasted.
      if_no: It happens on the first action, and uses up the second as well.
      why: >-
        One action here is worth a core half action. If a full action landed on the first, it would be as quick as a
        stab. Loading that is interrupted keeps its progress, and a stance lasts until your next action.
      close: true
      affects: [two-actions, charge]

  - id: lost-actions
    title: Surprised, stunned or down
    ruling:
      question: Can actions lost to surprise or a stun still pay for defences?
      authors: Neither author covers it.
      answer: No. They are simply gone, and so is the off-hand parry. Anyone who goes down loses all remaining actions.
      why: Otherwise being stunned would hand you free parries.
      affects: [parry-sacrifice, stunned, surprised]
