source: whymme
section: parries
rules:
  - id: parry
    title: The parry
    text: |
      When a melee attack hits you, you may try to turn it aside with a Weapon Skill [test](test). Pass, and the blow
      does no harm.

      There is no ration of parries. You may put every action you have into them, or take a blow and save the action.
      What holds you back is the price.
    brief: Once hit, test WS to stop the blow. Parry as often as you can pay for.
    was: You get one parry a round, from a parrying stance or an off-hand weapon.
    beside: {diagram: defences}

  - id: off-hand-parry
    title: The off-hand parry
    numbers: {off_hand_parries: 1}
    text: |
      A dagger, shield or other parrying weapon in your [off hand](term:off-hand) gives you
      **{off_hand_parries:extra action/extra actions}** each round, good for parrying and nothing else. Using it costs
      none of your phases and does not [lock](term:lock) you.
    brief: A parrying weapon in the off hand gives {off_hand_parries:free parry/free parries} a round.
    was: An off-hand weapon makes your only parry of the round free.
    beside: {example_link: bruno}

  - id: parry-sacrifice
    title: Paying with your next action
    text: |
      For any other parry you [sacrifice](term:sacrifice) **your next action**. You do not get to pick a later one. When
      its phase is called, you do nothing.
    brief: Any other parry costs your next action.

  - id: parry-lock
    title: The lock
    text: |
      A sacrifice leaves you **locked**: you can buy no further parry until the phase of the action that you gave up has
      gone by.

      This is what makes a gang dangerous. The first blow draws your parry, and the next finds you open.
    brief: Once you have given up an action, you can buy no other parry until its phase is over.
    beside: {example_link: [bruno, borrowed-parry]}

  - id: riposte
    title: Riposte
    section: ripostes
    talent: {ripostes_with: [fencing]}
    text: |
      A new talent, for **fencing weapons** only. Any time that you could [parry](parry), you may
      [riposte](riposte-roll) instead: one stroke that both wards off the blow and answers it, for one action.
    brief: With a fencing weapon, riposte in place of a parry, for one action.
    was: There is no such talent.
    careers: [Estalian Diestro, Pit Fighter, Champion, Duellist, Judicial Champion, Sea Captain, Veteran]

  - id: riposte-roll
    title: Rolling a riposte
    section: ripostes
    text: |
      Test Weapon Skill. Your die has to land in a window: **above the attacker's roll**, and **within your own WS**.

      - Inside the window, the blow is parried and becomes your attack on the one who struck it.
      - Outside it, you get neither parry nor attack. That goes for a low roll too, which would have made a good parry.

      The lower the attacker rolled, the wider your window.
    brief: Roll above the attack roll and within your WS to parry and strike back. Any other roll does neither.
    beside: {odds_chart: riposte, example_link: [riposte-works, riposte-fails-low, riposte-chain]}
