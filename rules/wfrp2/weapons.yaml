source: core
section: arms
rules:
  - id: hand-weapon
    title: Hand weapon
    aliases:
      [Sword, Axe, Club, Mace, Hammer, Pick, Cudgel, Choppa, Short sword, Hatchet, Scimitar, Cutlass,
       Arme à une main, Épée, Broń jednoręczna, Miecz]
    weapon: {role: default, off_hand_parry: true}
    text: Any sword, axe, club or mace for one hand.

  - id: dagger
    title: Dagger
    aliases: [Knife, Dirk, Stiletto, Dague, Sztylet]
    weapon: {damage: -3, off_hand_parry: true}

  - id: unarmed
    title: Unarmed
    aliases: [Fist, Fists, Bare hands]
    weapon: {role: unarmed, damage: -4, parries: false, effect: {armour_doubles: true}}
    text: Armour counts double against it, and it cannot parry.

  - id: spear
    title: Spear
    aliases: [Włócznia]
    weapon: {qualities: [fast]}

  - id: quarterstaff
    title: Quarterstaff
    aliases: [Staff, Quarter staff]
    weapon: {damage: -2, qualities: [defensive, pummelling], two_handed: true}

  - id: shield
    title: Shield
    aliases: [Bouclier, Tarcza]
    weapon: {damage: -2, qualities: [defensive], off_hand_parry: true, effect: {shots_against: -10}}
    text: Shots at a bearer who sees them coming are at {weapon.effect.shots_against:+}.

  - id: rapier
    title: Rapier
    aliases: [Sabre, Saber]
    weapon: {group: fencing, damage: -1, qualities: [fast]}

  - id: foil
    title: Foil
    weapon: {group: fencing, damage: -2, qualities: [fast, precise]}

  - id: main-gauche
    title: Main gauche
    weapon: {group: parrying, damage: -3, qualities: [balanced, defensive], off_hand_parry: true}

  - id: buckler
    title: Buckler
    weapon: {group: parrying, damage: -4, qualities: [balanced, defensive, pummelling], off_hand_parry: true}
    check: Play aids disagree on its damage.

  - id: sword-breaker
    title: Sword-breaker
    aliases: [Swordbreaker]
    weapon: {group: parrying, damage: -3, qualities: [balanced], off_hand_parry: true}
    text: It can snap a blade, which the GM rules on.

  - id: great-weapon
    title: Great weapon
    aliases:
      [Greatsword, Great sword, Great axe, Greataxe, Great hammer, Two-handed sword, Two-handed weapon,
       Arme à deux mains, Broń dwuręczna]
    weapon: {group: two-handed, qualities: [impact, slow], two_handed: true}

  - id: halberd
    title: Halberd
    weapon: {group: two-handed, qualities: [impact, slow], two_handed: true}
    text: Swung like a great weapon.

  - id: halberd-as-spear
    title: Halberd as spear
    weapon: {group: two-handed, qualities: [fast], two_handed: true}
    text: The same halberd, used to thrust.

  - id: flail
    title: Flail
    weapon: {group: flail, damage: 1, qualities: [impact, tiring], two_handed: true}

  - id: morning-star
    title: Morning star
    aliases: [Morningstar]
    weapon: {group: flail, qualities: [impact, tiring]}

  - id: shortbow
    title: Shortbow
    aliases: [Short bow]
    weapon: {damage: 3, adds_strength: false, range: [16, 32], reload: 1, parries: false, two_handed: true}
    check: Its weapon group.

  - id: bow
    title: Bow
    aliases: [Arc, Łuk]
    weapon: {damage: 3, adds_strength: false, range: [24, 48], reload: 1, parries: false, two_handed: true}
    check: Its weapon group.

  - id: longbow
    title: Longbow
    aliases: [Long bow]
    weapon:
      {group: longbow, damage: 3, adds_strength: false, range: [30, 60], reload: 1, qualities: [armour-piercing],
       parries: false, two_handed: true}

  - id: crossbow
    title: Crossbow
    aliases: [Arbalète, Kusza]
    weapon: {damage: 4, adds_strength: false, range: [30, 60], reload: 2, parries: false, two_handed: true}
    check: Its weapon group.

  - id: crossbow-pistol
    title: Crossbow pistol
    weapon:
      {group: crossbow, damage: 2, adds_strength: false, range: [8, 16], reload: 2, parries: false,
       effect: {fires_engaged: true}}
    text: It can be fired in melee.

  - id: pistol
    title: Pistol
    weapon:
      {group: gunpowder, damage: 4, adds_strength: false, range: [8, 16], reload: 4, qualities: [impact, unreliable],
       parries: false, effect: {fires_engaged: true}}
    text: It can be fired in melee.

  - id: firearm
    title: Firearm
    aliases: [Handgun, Musket, Arquebus]
    weapon:
      {group: gunpowder, damage: 4, adds_strength: false, range: [24, 48], reload: 4, qualities: [impact, unreliable],
       parries: false, two_handed: true}
