source: core
section: circumstances
rules:
  - {id: very-easy, title: Very easy, section: difficulty, modifier: {value: 30}}
  - {id: easy, title: Easy, section: difficulty, modifier: {value: 20}}
  - {id: routine, title: Routine, section: difficulty, modifier: {value: 10}}
  - {id: average, title: Average, section: difficulty, modifier: {value: 0}}
  - {id: challenging, title: Challenging, section: difficulty, modifier: {value: -10}}
  - {id: hard, title: Hard, section: difficulty, modifier: {value: -20}}
  - {id: very-hard, title: Very hard, section: difficulty, modifier: {value: -30}}

  - {id: two-to-one, title: Two to one, modifier: {value: 10, applies_to: melee}, text: Your side outnumbers the target.}
  - {id: three-to-one, title: Three to one, modifier: {value: 20, applies_to: melee}, text: Your side swamps the target.}
  - {id: unaware-target, title: Unaware target, modifier: {value: 30}, text: The target does not see it coming.}
  - {id: grappled-target, title: Grappled target, modifier: {value: 20}, text: The target is held or snared.}
  - {id: long-range, title: Long range, modifier: {value: -20, applies_to: missile}, text: Beyond the weapon's short range.}
  - {id: into-melee, title: Into melee, modifier: {value: -20, applies_to: missile}, text: The target is engaged.}
  - {id: called-shot, title: Called shot, modifier: {value: -20}, text: You pick the location., check: The modifier.}
  - {id: best-craftsmanship, title: Best craftsmanship, modifier: {value: 5}, text: A masterly weapon.}
  - {id: poor-craftsmanship, title: Poor craftsmanship, modifier: {value: -5}, text: A shoddy weapon.}
