title: The Emperor starts with 10 spice, five leaders and every force in reserve (Advanced)
cites:
  - emperor.start: rulebook p19
  - emperor.leaders
  - emperor.sardaukar: rulebook p19
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
steps:
  - until: storm
  - expect:
      emperor:
        spice: 10
        reserves: {regular: 15, elite: 5}
        tanks: 0
        leaders: [hasimir-fenring, captain-aramsham, caid, burseg, bashar]
