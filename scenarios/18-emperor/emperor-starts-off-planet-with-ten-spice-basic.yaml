title: The Emperor starts with 10 spice, five leaders and every force in reserve (Basic)
cites:
  - emperor.start: rulebook p19
  - emperor.leaders
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
steps:
  - until: storm
  - expect:
      emperor:
        spice: 10
        reserves: 20
        tanks: 0
        leaders: [hasimir-fenring, captain-aramsham, caid, burseg, bashar]
