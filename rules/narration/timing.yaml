# What the engine says about the clock. Each saying sits under the rule that it cites.
# {title} is that rule's title. The other names in braces are facts of the fight.
narration:
  phases:
    not-now: "{who} has no action in phase {phase}, and holds none. {who} acts on {phases}."
    phase-over: "Phase {phase} has passed: it is phase {now}. For the next one, say round {next}."
    round-over: "Round {round} is over: it is round {now}."
  two-actions:
    taken: "{who} takes an action: {title}."
    price: "Uses phase {phase}"
    free: "Costs nothing"
  one-attack-per-action:
    spent: "{who} has already used the action of phase {phase}."
  phase-roll:
    rolled: "{who} rolls {dice}, adds {bonus} for Agility, and acts on {phases}."
    no-dice: "{who} has no phases yet. Roll the phase dice first."
  doubles-act-twice:
    roll-again: "{who} rolled doubles, and this table rolls them again."
  phases-last:
    round: "Round {round} begins."
  tie-roll-off:
    ordered: "Where phase and Agility tie, the order is now {names}."
  new-phases:
    arrives: "{who} joins the fight."
    returns: "{who} is back in the fight."
    absent: "{who} is not in the fight."
    already-here: "{who} is already in the fight."
  reroll-waits-for-next-round:
    missed: "{who} comes too late for phase {phases} this round."
    waits: "The new phases start in round {round}, in place of any that fortune raised."
  actions-can-be-held:
    held: "{who} holds the action of phase {phase}."
    lost: "{who} lets the action of phase {phase} go."
    lapses: "What {who} was holding lapses with the round."
    paid: "{who} uses a held action."
    price: "Uses a held action"
    already: "{who} is already holding this action."
    off: "This table does not hold actions: each is used in its phase, or lost."
  full-action-ends-on-second:
    begun: "{who} spends action {done} of {length} on {title}."
    abandoned: "{who} breaks off: {title} is abandoned."
    both: "{who} spends the action of phase {phase} on it too."
    too-late: "A full action needs a second action this round, and {who} has none left."
    too-soon: "{title} takes {length} actions. {who} rolls on the last of them."
    price: "Action {nth} of {length}"
    price-both: "Uses both actions"
  carrying-over:
    spoiled: "That spoils what {who} had prepared ({what})."
  fortune-boost:
    raised: "{who} spends a fortune point and rolls {roll}: phase {was} becomes {phase}."
    none-left: "{who} has no fortune points."
  what-can-be-boosted:
    no-such-action: "{who} has no rolled action in phase {phase}."
  boosting-a-spent-action:
    later: "{who} spends a fortune point and rolls {roll}. Phase {was} is already used, so it becomes {phase} from its next use."
    wasted: "The moment for {who}’s phase {phase} has gone, and a boost would not outlast this round."
  passed-boost-acts-at-once:
    acts: "Phase {phase} has passed, so {who} acts as soon as this exchange is over."
    missed: "Phase {phase} has passed, so {who} misses that action this round."
  fortune-action:
    bought: "{who} spends a fortune point on an extra action."
    price: "Costs a fortune point"
  fortune-reroll:
    spent: "{who} fails{roll}, and spends a fortune point to roll again."
    only-failures: "Fortune re-rolls only a failed test, and {who} did not fail."
  swift-comes-last:
    used: "{who} has earned the extra action of {title}."
    unused: "{who} lets the extra action of {title} go."
    only: "The extra action of {title} is only for {actions}."
    no-holding: "A Swift action cannot be held."
    price: "Uses the Swift action"
  the-other-two:
    unearned: "{who} has not earned {title} this round: the rolled actions did not all go on what it asks for."
  converting-three-attacks:
    converted: "{who} has A {was}, which these rules convert to A {a} and {talents}."
  careers-are-advice:
    abolished: "{who} has {title}, which does nothing under these rules. Swap it for another talent."
