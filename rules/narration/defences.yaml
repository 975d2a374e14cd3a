# What the engine says about parries, ripostes, dodges and counters.
narration:
  when-to-defend:
    no-blow: "There is no blow for {who} to answer."
    missed: "That attack missed, so {who} has nothing to answer."
    over: "That blow is settled, so {who} has nothing to answer."
    one-defence: "{who} has already tried a defence against this blow."
    no-weapon: "{who} has no weapon to parry with."
  parry:
    succeeds: "{who} parries{roll}."
    fails: "{who}’s parry fails{roll}."
    unrecorded: "{who} tries a parry."
  off-hand-parry:
    price: "Uses the off-hand parry"
    paid: "{who} uses the off-hand parry."
    no-weapon: "{who} has no parrying weapon in the off hand."
    only-parries: "The off-hand action is for parrying only."
  off-hand-once-a-round:
    used: "{who} has used the off-hand parry this round."
  parry-sacrifice:
    paid: "{who} gives up the action of phase {phase}."
    gone: "{who} does nothing in phase {phase}: that action was given up."
  parry-lock:
    price: "Costs phase {phase}, and locks through {lock}"
    locked: "{who} is locked until phase {phase} is over."
    into-next-round: "{who} is locked until next round’s phase {phase} is over."
    ends: "Phase {phase} is over, and so is {who}’s lock."
  parry-borrows-next-round:
    price: "Costs next round’s phase {phase}, and locks until then"
    paid: "{who} borrows next round’s action of phase {phase}."
    owes: "{who} has already borrowed from next round, and cannot borrow twice."
    off: "{who} has no action left this round, and this table does not borrow from the next."
  fortune-defence:
    price: "Costs a fortune point"
    paid: "{who} spends a fortune point on an extra defence."
  riposte:
    no-talent: "{who} does not have the {title} talent."
    wrong-weapon: "A riposte needs a {groups} weapon, and {who} holds: {weapon}."
  riposte-roll:
    succeeds: "{who} ripostes{roll}: the blow is parried, and turned on {foe}."
    fails: "{who}’s riposte fails{roll}, and does not parry either."
    too-low: "{who}’s riposte{roll} is below the attack’s {attack}. It fails, and does not parry either."
    unrecorded: "{who} tries a riposte at {foe}."
  riposte-reads-the-die:
    hopeless: "No roll of {who}’s can both pass and beat the attack’s {attack}."
    needs-die: "A riposte must beat the attack’s die, and that was not given. Say whether {who} passes or fails."
  no-riposte-on-a-miss:
    missed: "That attack missed, and {who} can riposte only a hit."
  riposte-equal-to-ws-succeeds:
    fails: "{who}’s riposte{roll} equals the skill, and this table needs a roll under it. It fails."
  riposte-tie-parries:
    parries: "{who}’s riposte{roll} ties with the attack: it parries, and does not strike."
    fails: "{who}’s riposte{roll} ties with the attack’s {attack}. A tie fails, and does not parry either."
  riposte-hits-outright:
    needs-roll: "At this table a riposte then rolls to hit: give {who}’s second roll."
    hits: "{who}’s return stroke hits{roll}."
    misses: "{who}’s return stroke misses{roll}."
  riposte-can-be-answered:
    off: "At this table nobody can defend against a riposte."
  riposte-counts-as-attack:
    reached: "At this table a riposte counts as an attack, and {who} has none left this round."
  off-hand-can-riposte:
    off: "The off-hand action can parry, but it cannot riposte."
  dodge-blow:
    succeeds: "{who} dodges{roll}."
    unrecorded: "{who} tries a dodge."
  dodge-failure:
    fails: "{who}’s dodge fails{roll}."
  who-may-dodge:
    no-skill: "{who} does not have Dodge Blow."
  dodge-reaction:
    price: "Costs phase {phase}"
    no-action: "A dodge needs an unspent action this round, and {who} has none."
  dodge-borrows-next-round:
    price: "Costs next round’s phase {phase}"
  dodge-move:
    aside: "{who} steps {yards} yd aside, and stays in the melee."
    too-far: "A dodge takes {who} no further than {yards} yards."
  dodge-must-move:
    too-short: "This dodge must take {who} at least {yards} yd."
    no-room: "{who} has no room to move ({title})."
  dodge-and-parting-blows:
    away: "{who} dodges clear of the melee, and nobody gets a parting blow."
  one-dodge-per-move:
    covers: "{who}’s move includes this dodge."
    leaving: "{who} is moving away, so this dodge cannot end on a flank."
  flank:
    reached: "{who} slips round to {foe}’s side."
  counter:
    no-flank: "A counter follows straight on a dodge to the attacker’s flank, and {who} has made none."
  counter-costs-action:
    no-action: "The counter needs a second unspent action this round, and {who} has none."
  flat-footed:
    no-dodge: "{who} is flat-footed, and cannot dodge the counter."
  flat-footed-can-parry:
    off: "{who} is flat-footed, and at this table that leaves no defence at all."
  counter-against-a-feint:
    ready: "{who} only feinted, and is not flat-footed: the counter has no bonus."
    no-attack-left: "{who} spent the last attack on that dodge, and has none to counter with."
  feint-dodge:
    second-attack: "Dodging the counter uses up another of {who}’s attacks."
    needs-attacks: "To feint and then dodge the counter, {who} would need A {a}."
    no-attack-left: "{who} attacked before the feint, and has no attack left to dodge the counter with."
  failed-defence-makes-feint-real:
    harmless: "It was a feint, and {who} answered it, so it does no harm."
