title: Everyone sees a bid, a shipment and a move as they are made
cites:
  - secrecy.public-events
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    spice: [red-chasm]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 2
  - expect:
      public: {auction: {bid: 2, bidder: harkonnen}, discards.spice-a: red-chasm}
  - guild pass
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 3, to: polar-sink}
  - expect:
      guild: {board.polar-sink.harkonnen: 3, factions.harkonnen.reserves: 7}
  - harkonnen move: {forces: 1, from: polar-sink, to: arsunt@11}
  - expect:
      public: {board: {polar-sink.harkonnen: 2, arsunt@11.harkonnen: 1}}
