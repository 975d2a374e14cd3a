source: core
section: attack-actions
rules:
  - id: attack
    title: Attack
    aliases: [Standard attack, Strike]
    action: {mechanic: strike, takes_aim: true, counts_as: melee}
    text: Test Weapon Skill to strike one foe in melee.
    brief: One melee blow.

  - id: shoot
    title: Shoot
    aliases: [Fire]
    action: {mechanic: shoot, takes_aim: true, counts_as: ranged}
    text: Test Ballistic Skill to loose one [missile](missiles) from a loaded weapon.
    brief: One shot, if loaded.

  - id: aim
    title: Aim
    action: {mechanic: aim, to_hit: 10}
    text: If your next action is a plain attack, a shot or a feint, it has **{action.to_hit:+}** to hit.
    brief: "{action.to_hit:+} to your next attack, shot or feint."

  - id: charge
    title: Charge
    action: {mechanic: strike, full: true, to_hit: 10, counts_as: melee, yards: 4, pace: 4}
    text: |
      Rush up to {action.pace} × your Movement in yards and strike with **{action.to_hit:+} WS**. Your foe must start at
      least {action.yards} yards off, and you must cover that last stretch in a straight line.
    brief: Up to {action.pace} × M yards, then strike at {action.to_hit:+}.

  - id: all-out-attack
    title: All-out attack
    action: {mechanic: strike, full: true, to_hit: 20, counts_as: melee, gives: all-out}
    text: Strike with **{action.to_hit:+} WS**, and be left [wide open](all-out) afterwards.
    brief: Strike at {action.to_hit:+}; then no parry or dodge.

  - id: guarded-attack
    title: Guarded attack
    action: {mechanic: strike, full: true, to_hit: -10, counts_as: melee, gives: guarded}
    text: Strike with **{action.to_hit:+} WS**, and stay [on your guard](guarded) afterwards.
    brief: >-
      Strike at {action.to_hit:+}; then {guarded.condition.effect.parry:+} to parry,
      {guarded.condition.effect.dodge:+} to dodge.

  - id: defensive-stance
    title: Defensive stance
    action: {mechanic: plain, full: true, counts_as: melee, gives: defending}
    text: Make no attack, and give your whole mind to [defending](defending).
    brief: Melee attacks on you are at {defending.condition.effect.melee_against:+}.

  - id: manoeuvre
    title: Manoeuvre
    aliases: [Maneuver]
    action: {mechanic: manoeuvre, counts_as: melee, yards: 2}
    text: |
      Win an [opposed](opposed-test) Weapon Skill test to drive your foe {action.yards:yard/yards}, and follow if you
      wish. You cannot force anyone into a wall or another person.
    brief: Opposed WS to shift a foe {action.yards:yard/yards}.

  - id: move
    title: Move
    section: move-actions
    action: {mechanic: move, pace: 2}
    text: |
      Cover up to {action.pace} × your Movement in yards, or half that on difficult ground. Leaving a melee this way
      invites [parting blows](parting-blow).
    brief: Up to {action.pace} × M yards.

  - id: run
    title: Run
    section: move-actions
    action: {mechanic: move, full: true, pace: 6, gives: running}
    text: |
      Cover up to {action.pace} × your Movement in yards, over good ground only. You count as [running](running).
    brief: >-
      Up to {action.pace} × M yards. Shots at you {running.condition.effect.shots_against:+}, melee
      {running.condition.effect.melee_against:+}.

  - id: disengage
    title: Disengage
    section: move-actions
    action: {mechanic: disengage, full: true, pace: 2}
    text: Back out of a melee by up to {action.pace} × your Movement in yards, with no [parting blows](parting-blow).
    brief: Leave a melee with no parting blows.

  - id: stand
    title: Stand
    section: move-actions
    aliases: [Stand up, Mount]
    action: {mechanic: plain, ends: prone}
    text: Get up from [the ground](prone), or climb into the saddle.
    brief: Get up, or mount.

  - id: ready
    title: Ready
    section: other-actions
    aliases: [Draw]
    action: {mechanic: ready}
    text: Draw a weapon or other item. You may put one away at the same time.
    brief: Draw one item and stow another.

  - id: reload
    title: Reload
    section: other-actions
    aliases: [Load]
    action: {mechanic: reload, counts_as: ranged}
    text: Work at loading a missile weapon. Each weapon lists how many actions that takes.
    brief: One action's worth of loading.

  - id: channel
    title: Channel
    section: other-actions
    action: {mechanic: channel, counts_as: magic}
    text: |
      Test Will Power to gather the winds of magic. Pass, and if your next action is to cast, add your Magic score to
      the [casting roll](casting).
    brief: Test WP to add Mag to the next casting roll.

  - id: cast
    title: Cast
    section: other-actions
    action: {mechanic: cast, counts_as: magic}
    text: Work a [spell](casting). A long one takes an action for each half action of its casting time.
    brief: Work a spell.

  - id: other
    title: Other
    section: other-actions
    action: {mechanic: plain}
    text: Anything else that the GM allows, from barring a door to swinging on the chandelier.
    brief: Whatever the GM allows.
