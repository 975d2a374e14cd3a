source: core
section: core-talents
rules:
  - id: ambidextrous
    title: Ambidextrous
    talent: {effect: {no_off_hand_penalty: true}}
    text: You take no penalty for [attacking with the off hand](off-hand-attack).

  - id: master-gunner
    title: Master Gunner
    talent: {effect: {reload: -1, only_group: gunpowder}}
    text: Gunpowder weapons take you {talent.effect.reload:action/actions} less to load, on top of any Rapid Reload.

  - id: mighty-shot
    title: Mighty Shot
    talent: {effect: {missile_damage: 1}}
    text: Your missiles do {talent.effect.missile_damage:+} damage.

  - id: quick-draw
    title: Quick Draw
    talent: {effect: {free_readies: 1}}
    text: Each round you can [ready](ready) {talent.effect.free_readies:item/items} without spending an action.

  - id: rapid-reload
    title: Rapid Reload
    talent: {effect: {reload: -1}}
    text: Loading takes you {talent.effect.reload:action/actions} less, which can make it free.

  - id: sharpshooter
    title: Sharpshooter
    talent: {effect: {aimed_shot: 10}}
    text: Your [aimed](aim) shots have a further {talent.effect.aimed_shot:+}.

  - id: strike-mighty-blow
    title: Strike Mighty Blow
    aliases: [Coups puissants, Silny cios]
    talent: {effect: {melee_damage: 1}}
    text: Your melee blows do {talent.effect.melee_damage:+} damage.

  - id: strike-to-injure
    title: Strike to Injure
    talent: {effect: {critical: 1}}
    text: Your critical hits have {talent.effect.critical:+} Critical Value.

  - id: strike-to-stun
    title: Strike to Stun
    talent: {}
    text: |
      On a hit you may test Strength in place of doing damage. If you pass and the victim then fails a Toughness test,
      which a helmet helps, they are [stunned](stunned). The GM rolls this and sets the condition.

  - id: sure-shot
    title: Sure Shot
    talent: {effect: {missile_armour_ignored: 1}}
    text: Your missiles ignore {talent.effect.missile_armour_ignored:point/points} of armour.
