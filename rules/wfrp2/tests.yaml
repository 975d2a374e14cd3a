source: core
section: tests
rules:
  - id: test
    title: Tests
    numbers: {test_die: 100, degree_step: 10}
    text: |
      Roll **d{test_die}** against a characteristic, after adding any [modifiers](term:modifier) to the characteristic.
      A roll **equal to it or lower** passes. Each full {degree_step} points of margin is a degree of success or failure.

      No roll passes or fails automatically.
    brief: Roll d{test_die}; equal to the score or lower passes. Modifiers change the score.
    check: Some play aids let the very best rolls always pass and the very worst always fail. The project found no such rule.

  - id: opposed-test
    title: Opposed tests
    text: |
      Both sides test. If just one passes, that side wins. If both do, more degrees of success win, and after that the
      lower roll. If neither does, nothing changes.
    check: The whole procedure.

  - id: skill-mastery
    title: Skill mastery
    numbers: {mastery_step: 10, mastery_most: 20}
    text: |
      Each time that you buy a skill again, its tests gain {mastery_step:+}, as far as {mastery_most:+}.
