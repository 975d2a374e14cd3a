site_name: Phase Combat
site_description: House rules and table tools for phase combat and Dodge and Move in WFRP 2nd edition

theme:
  name: material
  custom_dir: docs/.theme
  font: false
  favicon: assets/favicon.svg
  icon:
    logo: material/sword-cross
  features:
    - navigation.tabs
    - navigation.sections
    - navigation.footer
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/candle, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/white-balance-sunny, name: Switch to light}

plugins:
  - search:
      separator: '[\s\-,:!?;()“”"/]+|\.(?!\d)'
  - macros:
      modules: [wfrp_phases.publish.macros]
      on_undefined: strict
      on_error_fail: true
  - wfrp-phases

markdown_extensions:
  - admonition
  - attr_list
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: "§", permalink_title: Permanent link, toc_depth: 3}

not_in_nav: |
  /tools/players.md

nav:
  - Home: index.md
  - Rules:
      - The house rules:
          - rules/timing.md
          - rules/actions.md
          - rules/parrying.md
          - rules/dodging.md
          - rules/feints.md
          - rules/talents.md
      - The core game:
          - rules/core.md
          - rules/action-list.md
          - rules/weapons.md
          - rules/conditions.md
      - Look it up:
          - rules/changes.md
          - rules/careers.md
          - rules/glossary.md
  - Rulings: rulings.md
  - Examples: examples/index.md
  - Tracker: tools/tracker.md
  - Can I?: tools/can-i.md
  - Odds: tools/odds.md
  - Phases: tools/phases.md
  - GM screen:
      - gm-screen/index.md
      - gm-screen/phase-sheet.md
  - Guides:
      - guides/playing.md
      - guides/running-a-fight.md
      - guides/stat-blocks.md
      - guides/odds.md
      - guides/own-rules.md
      - guides/hosting.md
      - guides/fight-file.md
  - Project:
      - project/architecture.md
      - project/speed.md
      - credits.md
