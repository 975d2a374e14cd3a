# Names that a stat block may list, and that change nothing in the tools. Talents that raise a characteristic are here
# because a printed profile already includes them.
inert:
  [Academic Knowledge, Animal Care, Animal Training, Blather, Channelling, Charm, Charm Animal, Command,
   Common Knowledge, Concealment, Consume Alcohol, Disguise, Drive, Evaluate, Follow Trail, Gamble, Gossip, Haggle,
   Heal, Hypnotism, Intimidate, Lip Reading, Magical Sense, Navigation, Outdoor Survival, Perception, Performer,
   Pick Lock, Prepare Poison, Read/Write, Ride, Row, Sail, Scale Sheer Surface, Search, Secret Language, Secret Signs,
   Set Trap, Shadowing, Silent Move, Sleight of Hand, Speak Arcane Language, Speak Language, Swim, Torture, Trade,
   Ventriloquism,

   Acute Hearing, Aethyric Attunement, Alley Cat, Arcane Lore, Armoured Casting, Artistic, Contortionist, Coolheaded,
   Dark Lore, Dark Magic, Dealmaker, Disarm, Divine Lore, Dwarfcraft, Etiquette, Excellent Vision, Fast Hands, Fearless,
   Flee!, Fleet Footed, Flier, Frenzy, Frightening, Grudge-born Fury, Hardy, Hedge Magic, Hoverer, Keen Senses,
   Lesser Magic, Lightning Reflexes, Linguistics, Luck, Marksman, Master Orator, Meditation, Menacing, Mighty Missile,
   Mimic, Natural Weapons, Night Vision, Orientation, Petty Magic, Public Speaking, Resistance to Chaos,
   Resistance to Disease, Resistance to Magic, Resistance to Poison, Rover, Savvy, Schemer, Seasoned Traveller,
   Sixth Sense, Specialist Weapon Group, Stout-hearted, Street Fighting, Streetwise, Strong-minded, Sturdy, Suave,
   Super Numerate, Surgery, Terrifying, Trapfinder, Trick Riding, Tunnel Rat, Undead, Unsettling, Very Resilient,
   Very Strong, Warrior Born, Wrestling]
