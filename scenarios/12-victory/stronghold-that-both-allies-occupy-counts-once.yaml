title: A stronghold that both allies occupy counts for them, and counts once
notes: The ruling lets new allies stay together for the turn in which they ally.
cites:
  - victory.alliance: rulebook p11
start:
  game: advanced
  factions: {fremen: 2, atreides: 5, emperor: 8}
  rulings: {ally-separation: later-mover}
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
  - fremen move: {forces: 1, from: false-wall-south@5, to: tueks-sietch}
  - until: {turn: 3, prompt: nexus}
  - fremen ally: atreides
  - atreides ally: fremen
  - until: {phase: shipment, faction: atreides}
branches:
  with arrakeen and tueks sietch it makes three:
    - until: {turn: 4, phase: storm}
    - expect:
        public: {winners: [], board.sietch-tabr: {atreides: 3, fremen: 2}}
  with carthag as well it makes four:
    - atreides ship: {forces: 1, to: carthag}
    - until: game-over
    - expect:
        public: {turn: 3, winners: [atreides, fremen], victory: strongholds}
