# What the engine says about actions and their results. {roll}, {at} and {how} may be empty: each brings its own space.
narration:
  test:
    hits: "{who} strikes{at}{how} and hits{roll}."
    misses: "{who} strikes{at}{how} and misses{roll}."
    attempted: "{who} strikes{at}{how}."
    shot-hits: "{who} shoots{at} and hits{roll}."
    shot-misses: "{who} shoots{at} and misses{roll}."
    shot-attempted: "{who} shoots{at}."
    cannot-miss: "{who} cannot miss: the target is {title}."
  attack-limit:
    reached: "{who} has A {a}, and has no attack left this round."
  engagement:
    no-run-up: "{title} needs a run of {yards} yards, and {who} is already in a melee."
    wrong-target: "This blow of {who}’s can only be at {foe}."
    oneself: "{who} cannot be both attacker and target."
  off-hand-attack:
    no-weapon: "{who} has no melee weapon in the off hand."
  aim:
    taken: "{who} takes aim."
  reload:
    loaded: "{who} has reloaded."
    needless: "{who} spends an action on a weapon that is already loaded."
    empty: "{who} must reload first."
  missiles:
    no-weapon: "{who} has no missile weapon in hand."
    no-defence: "A missile can be neither parried nor dodged."
    engaged: "{who} is in a melee, and cannot shoot this weapon there."
    jams: "{who}’s weapon jams ({title})."
    jammed: "{who}’s weapon is out of action. Ready another, or this one once the GM says that it is cleared."
    explodes: "{who}’s weapon explodes ({title}), and {who} takes the blast."
  move:
    taken: "{who}: {title}, {yards} yards."
    too-far: "{title} takes {who} no further than {yards} yards."
  parting-blow:
    owed: "{who} leaves the melee, which gives {foes} a parting blow."
    none-owed: "Nobody has just walked away from {who}."
  ready:
    taken: "{who} readies: {weapons}."
  opposed-test:
    wins: "{who}{roll} beats {foe}{against}, and shifts them {yards} yards."
    loses: "{who}{roll} fails to shift {foe}{against}."
    needs-roll: "This is an opposed test: give {who}’s roll too, as “against”."
    needs-dice: "Both succeed, so the numbers on both dice are needed to tell who wins."
  core-fills-the-gaps:
    needless: "{who} is not {condition}."
  channel:
    gathers: "{who} channels{roll}, for a spell cast with the next action."
    fails: "{who} fails to channel{roll}."
  casting:
    succeeds: "{who} casts the spell{roll}."
    fails: "{who}’s spell fails{roll}."
    unrecorded: "{who} casts."
    all-ones: "Every die shows 1: the spell fails, and {who} tests Will Power against insanity."
    curse: "{count} dice match: look up what that brings down on {who}."
    too-many-dice: "{who} has Magic {mag}, and cannot roll more dice than that."
  feint:
    attempted: "{who} feints{at}."
    convinces: "{who} feints{at}, and it looks real{roll}."
    fails: "{who} feints{at}, and fools nobody{roll}."
  feint-ignored:
    real: "{who} makes no defence, so the feint lands as a real blow."
  feint-card:
    succeeds: "{who} strikes{at} with the card hidden. It looks set to land{roll}."
    fails: "{who} strikes{at} with the card hidden. It goes wide{roll}."
    feint: "The card is turned: {who} was feinting."
    real: "The card is turned: {who} meant it."
    no-card: "There is no hidden card to declare against."
  when-the-card-turns:
    declared: "{who} declares a {response}."
    no-response: "{who} declares no defence."
    bound: "{who} declared a {response} before the card was turned, and must keep to it."
  use-dodge-and-move:
    off: "This table plays without Dodge and Move, so there is no flank, counter or feint."
  damage:
    worked: "Damage: {dice} {bonus} − {toughness} Toughness − {armour} armour = {wounds}."
    wounded: "{who} is struck{where}. Wounds lost: {wounds}, leaving {left}."
    unhurt: "{who} is struck{where}, and loses no Wounds."
    untracked: "The blow lands on {who}."
    dice-count: "Damage dice for this blow ({weapon}): {count} needed, {given} given."
    added-count: "Extra damage dice against {who}: {count} needed, as “added”."
  hit-location:
    unknown: "{who}’s armour differs by location, and the attack roll was not given. Say where the blow lands, or give the Wounds lost."
  ulrics-fury:
    needs-roll: "A {die} calls for Ulric’s Fury: give the roll that confirms it."
    needs-more: "Ulric’s Fury adds a die, and another after each {die}: give the next one."
    fails: "Ulric’s Fury is not confirmed{roll}."
    confirmed: "Ulric’s Fury is confirmed{roll}: the dice come to {total}."
  critical-hit:
    dealt: "{who} takes a critical hit{where}, with Critical Value {value}."
    heavily-wounded: "{who} is heavily wounded."
    fights-on: "{who} fights on."
    out: "{who} is out of the fight."
