title: Two factions that the storm has left together in a stronghold may ally
cites:
  - alliance.form: rulebook p12
start:
  game: advanced
  factions: {fremen: 2, atreides: 5, emperor: 8}
  deal:
    spice: [red-chasm, sihaya-ridge, south-mesa, old-gap, shai-hulud]
    storm: [1, 1]
steps:
  - until: forces
  - fremen place: {false-wall-south@5: 10}
  - until: storm
  - fremen dial: 12
  - emperor dial: 0  # 1 + 12 = 13
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: sietch-tabr}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: sietch-tabr}  # into the storm, which takes two
  - until: {turn: 3, prompt: nexus}
  - expect:
      public: {board.sietch-tabr: {atreides: 3, fremen: 2}}
  - fremen ally: atreides
  - atreides ally: fremen
  - expect:
      public: {factions.fremen.ally: atreides, factions.atreides.ally: fremen}
