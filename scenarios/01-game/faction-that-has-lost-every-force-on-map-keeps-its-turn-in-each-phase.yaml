title: A faction that has lost every force on the map keeps its turn in each phase
cites:
  - game.phase-order: rulebook p7
  - charity.claim: rulebook p8
  - revival.free: rulebook p9
  - shipment.one: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 10, to: carthag}
  - atreides move: {forces: 10, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      atreides: {tanks: 20, reserves: 0}
  - until: {turn: 2, phase: charity, faction: atreides}
  - atreides claim-charity
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 1
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 2}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: arrakeen}
  - expect:
      public: {board.arrakeen.atreides: 1}
      atreides: {tanks: 18, reserves: 1}
