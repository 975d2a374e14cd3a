source: whymme
section: new-talents
rules:
  - id: swift-fighter
    title: Swift Fighter
    talent:
      swift: {earned_by: melee, allows: [attack], phase: 1}
      replaces_attacks: true
    text: |
      Put all your [rolled actions](term:rolled-action) into melee, whether attacking, parrying or the like, and you
      earn one more as the round closes, on **phase {talent.swift.phase}**. It can be nothing but an attack.

      Any career whose advance scheme reaches a second extra attack may take it, apart from the Ghost Strider, who has
      [Swift Shooter](swift-shooter). Whymme does not name these careers: the project drew the list from players' indexes.
    brief: All rolled actions spent on melee earn an attack on phase {talent.swift.phase}.
    was: There is no such talent.
    careers:
      [Assassin, Captain, Champion, Daemon Slayer, Judicial Champion, Knight of the Inner Circle, Outlaw Chief,
       Sea Captain, Witch Hunter]
    supplement_careers:
      [Crusader, Faceless, Grail Knight, Grandmaster, Killer of the Dead, Knight of the Raven, Questing Knight,
       Scourge of God, Warleader]
    beside: {example_link: swift-fighter}

  - id: swift-shooter
    title: Swift Shooter
    talent:
      swift: {earned_by: ranged, allows: [reload, aim, shoot], phase: 1}
    text: |
      Put all your [rolled actions](term:rolled-action) into loading, aiming or shooting, and you earn one more as the
      round closes, on **phase {talent.swift.phase}**. It too must go on loading, aiming or shooting.
    brief: All rolled actions spent loading, aiming or shooting earn one more of those on phase {talent.swift.phase}.
    was: There is no such talent.
    careers: [Champion, Ghost Strider, Targeteer, Veteran]
    beside: {example_link: swift-shooter}

  - id: swift-caster
    title: Swift Caster
    talent:
      swift: {earned_by: magic, allows: [channel, cast], phase: 1}
    text: |
      Put all your [rolled actions](term:rolled-action) into channelling or casting, and you earn one more as the round
      closes, on **phase {talent.swift.phase}**. It too must go on channelling or casting.
    brief: All rolled actions spent channelling or casting earn one more of those on phase {talent.swift.phase}.
    was: There is no such talent.
    careers: [Master Wizard, High Priest, Warlock]
    beside: {example_link: swift-caster}

  - id: lightning-parry
    title: Lightning Parry
    talent: {abolished: true}
    text: |
      Withdrawn. It traded away part of a Swift Attack, and [that action is gone](no-swift-attack).
    brief: Withdrawn.
    was: The talent trades one attack of a Swift Attack for a parry.
