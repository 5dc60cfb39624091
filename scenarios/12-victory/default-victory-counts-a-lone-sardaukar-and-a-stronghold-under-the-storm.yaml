title: Strongholds held by a lone Sardaukar, or under the storm, count when the most strongholds decide
cites:
  - victory.default-most-strongholds: rulebook p23
start:
  game: advanced
  factions: {emperor: 2, atreides: 5, harkonnen: 8}
  turns: 2
  deal:
    storm: [2]
steps:
  - until: storm
  - emperor dial: 11
  - harkonnen dial: 0  # 1 + 11 = 12, and 14 on turn 2
  - until: {phase: shipment, faction: emperor}
branches:
  sardaukar:
    - emperor ship: {forces: {elite: 1}, to: tueks-sietch}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 1}, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [emperor], victory: default}
  under the storm:
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {storm: 14, winners: [emperor], victory: default}
