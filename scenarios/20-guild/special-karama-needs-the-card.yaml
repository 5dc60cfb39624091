title: The Guild stops nothing without a Karama
cites:
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, guild: 11}
  deal:
    hands: {guild: [kulon]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: carthag}
  - guild special-karama: {stop: atreides}
    refused: [guild.special-karama, karama.special, karama.one-purpose]
  - expect:
      public: {board.carthag.atreides: 3}
