title: Arrakeen loses its shelter while under the storm, and is unharmed as the storm leaves
notes: Rests on the option entered-only of the open question storm-start-sector.
cites:
  - storm.start-sector: rulebook p7
start:
  game: basic
  factions: {atreides: 14, harkonnen: 17}
  deal:
    hands: {atreides: [family-atomics]}
steps:
  - until: storm
  - atreides dial: 9
  - harkonnen dial: 0  # sector 10
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: shield-wall@9}
  - until: {turn: 2, phase: storm}
  - atreides dial: 1
  - harkonnen dial: 1
  - atreides family-atomics
  - expect:
      public: {storm: 12, board.arrakeen.atreides: 10, board.carthag.harkonnen: 0, shield-wall: destroyed}
