title: A faction's special Karama power works once, and its second Karama keeps the ordinary uses
cites:
  - karama.special: rulebook p14
start:
  game: advanced
  factions: {guild: 8, emperor: 11, harkonnen: 14}
  deal:
    hands: {guild: [karama]}
    treachery: [karama]
steps:
  - until: {phase: bidding, faction: guild}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: basin}
  - guild special-karama: {stop: emperor}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: basin}
  - guild special-karama: {stop: emperor}
    refused: karama.special
  - until: {phase: shipment, faction: harkonnen}
  - guild karama: {ship: harkonnen}
  - harkonnen ship: {forces: 2, to: polar-sink}
  - expect:
      public: {board.basin.emperor: 1}
      guild: {hand: []}
      harkonnen: {spice: 10}  # 10 + 2 for Carthag - 2
