source: project
section: swift-rulings
rules:
  - id: dodge-counts-as-melee
    title: What earns a Swift action
    ruling:
      question: Does an action spent on a dodge count as melee for Swift Fighter?
      authors: Whymme leaves the fighter's list open after attacks and parries. His lists for shooters and casters are closed.
      default: true
      if_yes: A dodge counts towards Swift Fighter, unless it took you out of the melee.
      if_no: A dodge never counts towards Swift Fighter.
      why: >-
        Ducking a blow and staying in reach is still fighting. So are parries, ripostes, feints, counters, charges and
        aiming a blow; plain moves and lapsed holds are not. Any paid defence spoils Swift Shooter and Swift Caster.
      affects: [swift-fighter]

  - id: swift-attack-ignores-limit
    title: Swift actions and the attack limit
    ruling:
      question: Can a Swift action attack beyond the attack limit?
      authors: Whymme's limit has no exceptions, and the talents grant an action, not an attack.
      default: false
      if_yes: A Swift attack is extra, whatever your Attacks.
      if_no: A Swift attack must fit within the attack limit.
      why: >-
        The talents stand in for a third attack, and should not be a cheap way to a second. An archer at the limit can
        still use the action to load or aim.
      close: true
      affects: [swift-fighter, swift-shooter, attack-limit]

  - id: the-other-two
    title: Which actions must qualify
    ruling:
      question: If you have extra actions, which ones have to qualify for a Swift action?
      authors: Whymme refers to the other two actions, which matches the two that he has you roll.
      answer: >-
        Your rolled actions, all of them. Off-hand and fortune actions neither help nor hinder. A borrowed action counts
        in the round that it was taken from.
      why: Those are the only actions that every combatant has.
      affects: [swift-fighter, swift-shooter, swift-caster]

  - id: swift-comes-last
    title: Swift actions come last
    ruling:
      question: Who goes first when ordinary and Swift actions share a phase?
      authors: Whymme puts Swift actions at the very end of the round, but orders a shared phase by Agility.
      answer: >-
        Ordinary actions, and then Swift ones by Agility. Whether you earned yours is checked as it comes up. It cannot
        be held, or pay for a defence.
      why: Otherwise a Swift action could come before one of the actions that earns it.
      affects: [swift-fighter, swift-shooter, swift-caster]

  - id: careers-are-advice
    title: Careers and talents
    ruling:
      question: Are the career lists binding, and can you own several Swift talents?
      authors: Whymme names careers for each talent, and makes an exception of the Ghost Strider.
      answer: >-
        The lists are advice, and the tools do not enforce them. A Ghost Strider has Swift Shooter in place of Swift
        Fighter. You may own several but get one Swift action a round. Trade Lightning Parry for another talent. Riposte
        does not train you in fencing weapons.
      why: Careers are the GM's business, and no round can meet the conditions of two Swift talents anyway.
      affects: [swift-fighter, lightning-parry, riposte]

  - id: carrying-over
    title: Carrying over to the next round
    ruling:
      question: Do aiming, loading and channelling last into the next round?
      authors: Whymme lets a Swift action aim or channel, as the last thing in a round.
      answer: >-
        Yes, they carry to your next action. A paid defence in between spoils aim and channelling, but not loading. A
        caster may cast with every action, a Swift one included.
      why: Aiming as the round ends would be pointless if it lapsed straight away.
      affects: [swift-shooter, swift-caster, aim, channel]
