source: project
section: feint-rulings
rules:
  - id: feint-dodge-costs-action
    title: The price of feint and dodge
    ruling:
      question: Does dodging the counter cost the feinter a second action?
      authors: Sibbering fits both into one action, for two attacks. Whymme allows an action only one attack.
      default: true
      if_yes: Dodging the counter takes a second action and a second attack.
      if_no: Dodging the counter takes no further action, but still uses a second attack.
      why: >-
        Under Whymme, two attacks are two actions. Anyone may feint, for an action and an attack. Dodging the counter also
        needs Dodge Blow and A {feint_dodge_attacks}, with no attack made earlier in the round.
      departs: Sibbering has both in the same action.
      affects: [feint-dodge]

  - id: failed-defence-makes-feint-real
    title: When a feint draws blood
    ruling:
      question: Does a feint do damage if the target tries to defend and fails?
      authors: >-
        Sibbering turns a feint real only when the target will not react. His remark about a failed dodge does not make
        clear whose dodge it is.
      default: false
      if_yes: A feint hits anyone who fails to stop it, as well as anyone who does not try.
      if_no: Any defence against a feint is spent and takes no damage, pass or fail.
      why: >-
        Nobody has to guess at motives: a feint hurts just when it meets no defence, by choice or not. The project takes
        the failed dodge to be the feinter's, who is then hit by the counter. A riposte against a feint works as usual.
      affects: [feint-ignored]

  - id: counter-against-a-feint
    title: Countering a feint
    ruling:
      question: Does the counter keep its bonus against a feinter?
      authors: Sibbering gives the bonus against a foe who is flat-footed, and a feinter is not.
      answer: No. And if the feinter dodges it, that dodge moves them but brings no counter of its own.
      why: The bonus comes from catching someone committed. The feinter has no attack left to counter with.
      affects: [counter, feint-dodge]

  - id: when-the-card-turns
    title: When the card is shown
    ruling:
      question: How much must the defender declare before learning that it was a feint?
      authors: Sibbering uncovers the card once the response is chosen, without saying whether that includes the counter.
      answer: >-
        All of it, counter included. The attacker commits before rolling, and reveals before the defence is rolled.
        Nobody is forced to react.
      why: If the card were shown at the word “dodge”, nobody would ever counter a feint and the trap would never close.
      affects: [feint-card]
