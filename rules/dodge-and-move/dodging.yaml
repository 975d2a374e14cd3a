source: sibbering
section: dodges
needs: use-dodge-and-move
rules:
  - id: dodge-reaction
    title: Dodging out of turn
    text: |
      You need not wait for your phase. Whenever a blow comes you may dodge it, so long as you have an **unspent
      action** to pay with. The roll is the ordinary Agility test, and a pass means that the blow misses you entirely.
    brief: Dodge at any moment, if you have an unspent action to pay with.

  - id: dodge-move
    title: The dodge moves you
    numbers: {dodge_least_yards: 1, dodge_pace: 2}
    text: |
      A dodge that works carries you somewhere else: at least **{dodge_least_yards:yard/yards}**, and at most
      **{dodge_pace} × your Movement** in yards.

      Choose where. You can step aside and fight on, spring clear of the melee, or slip round to the attacker's
      [flank](flank).
    brief: A good dodge moves you {dodge_least_yards} to {dodge_pace} × M yards, whether aside, away or to the flank.
    was: A dodge leaves you where you stand.

  - id: dodge-failure
    title: A failed dodge
    text: |
      Fail the test and the blow lands in the usual way. The action is spent all the same.
    brief: Fail, and you are hit and the action is gone.

  - id: flank
    title: Taking the flank
    section: flanking
    text: |
      Use the dodge's move to sidestep and close in, and you end up on the attacker's **flank**. With miniatures, stand
      your figure beside theirs. From there you can [counter](counter).
    brief: Dodge to the attacker's side to set up a counter.
    beside: {diagram: flank}

  - id: counter
    title: The counter
    section: flanking
    numbers: {flank_bonus: 10}
    text: |
      Having taken the flank, you may strike at once, while the attacker's swing is still going past. Against a
      [flat-footed](flat-footed) foe this blow has **{flank_bonus:+} WS**.
    brief: From the flank, strike at once with {flank_bonus:+} WS.
    was: There is no counter and no bonus for a flank.
    beside: {odds_chart: defences, example_link: matador}

  - id: flat-footed
    title: Flat-footed
    section: flanking
    text: |
      An attacker who put everything into a real blow is caught **flat-footed** by the counter, and cannot dodge it. The
      two strokes fall in the same instant.
    brief: After a real attack, the attacker cannot dodge the counter.

  - id: wait-for-it
    title: Let them come to you
    kind: advice
    section: flanking
    text: |
      Going first is not always best. A nimble fighter can [hold](term:held-action) back, invite the blow and step in
      behind it. Think of a matador with a bull; a charging orc is not so different.
    beside: {example_link: matador}
