title: Everyone sees a bid, a shipment and a move as they are made
cites:
  - secrecy.public-events
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [red-chasm]
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 2
  - expect:
      public: {auction: {bid: 2, bidder: emperor}, discards.spice-a: red-chasm}
  - guild pass
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: polar-sink}
  - expect:
      guild: {board.polar-sink.emperor: 3, factions.emperor.reserves: 17}
  - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
  - expect:
      public: {board: {polar-sink.emperor: 2, arsunt@11.emperor: 1}}
