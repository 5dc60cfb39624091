title: Without the Emperor and the Guild, cards and shipments are paid to the bank
cites:
  - players.absent-factions: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11}
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 3
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: tueks-sietch}
  - expect:
      atreides: {spice: 5}
      fremen: {spice: 3, bribes: 0}
  - atreides done
  - fremen done
  - until: collection
  - expect:
      public: {board.tueks-sietch.atreides: 2, factions.atreides.tanks: 0}  # no Guild forces were there to fight
