source: project
section: frame-rulings
rules:
  - id: use-dodge-and-move
    title: Playing both sets together
    ruling:
      question: Is Sibbering's Dodge and Move in play, on top of Whymme's rules?
      authors: >-
        Whymme thanks Sibbering and borrows the moving dodge, but nothing else. Sibbering writes for ordinary initiative
        and never mentions phases.
      default: true
      if_yes: Whymme sets timing and costs. Sibbering adds the dodge's move, the flank, the counter and the feint.
      if_no: Whymme's rules stand alone. A dodger may stay put, and there is no flank, counter or feint.
      why: >-
        Only Whymme says what things cost, so his rules have to be the frame. The combination is the project's, and
        neither author proposed it.
      affects: [dodge-reaction, feint]

  - id: core-fills-the-gaps
    title: The core game fills the gaps
    ruling:
      question: What applies where both authors are silent?
      authors: Whymme wants the game to stay recognisable, and removes only Swift Attack and Lightning Parry by name.
      answer: >-
        The core game: tests, damage, armour, criticals, modifiers and the other uses of fortune. Parrying Stance and
        Delay have no work left to do, and Sibbering's feint takes the place of the core one. A defence bought with
        fortune ignores the lock.
      why: Without the core game there would be no damage at all. With every bit of it there would be two kinds of feint.
      affects: [why-phases, fortune-defence]

  - id: loose-words
    title: Slips of the pen
    ruling:
      question: Are the originals' slips to be taken literally?
      authors: >-
        Whymme's example ends on “round 4” where it has been counting phases, and gives no result for the last parry. He
        sometimes writes “attack” for action, and once calls Riposte a skill. Sibbering asks for a “free action” that is
        then lost.
      answer: >-
        No. Bruno gives up a phase, not a round, and nobody knows how his last parry went. He needs no second attack.
        Riposte is a talent. Sibbering's free action is an unspent one.
      why: The literal readings make nonsense, such as a debt that falls due several rounds later.
      departs: It corrects the words where the context shows what was meant.
      affects: [parry-sacrifice, why-phases]
