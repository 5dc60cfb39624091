title: A stopped shipment costs nothing and is lost for the turn, while the move and others' shipments remain
cites:
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, guild: 14, bene-gesserit: 17}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: carthag}
  - guild special-karama: {stop: atreides}
  - bene-gesserit accompany: polar-sink
    refused: [bene-gesserit.spiritual-advisor, bene-gesserit.spiritual-advisor.triggers]
  - expect:
      public: {board.carthag.atreides: 0, discards.treachery: karama}
      atreides: {spice: 10, reserves: 10}
      guild: {spice: 5, hand: []}
  - atreides ship: {forces: 1, to: polar-sink}
    refused: [guild.special-karama, shipment.one]
  - atreides move: {forces: 2, from: arrakeen, to: rim-wall-west}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - expect:
      public: {board.rim-wall-west.atreides: 2, board.carthag.emperor: 1}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: polar-sink}
  - expect:
      public: {board.polar-sink.atreides: 1}
