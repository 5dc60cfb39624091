title: After Family Atomics the Shield Wall and the rock around it still shelter forces from the storm
cites:
  - board.territory-kinds: rulebook p4
  - storm.shelter: rulebook p7
start:
  game: basic
  factions: {atreides: 11, harkonnen: 14, emperor: 17}
  deal:
    hands: {atreides: [family-atomics]}
steps:
  - until: storm
  - atreides dial: 2
  - emperor dial: 0  # 1 + 2 = 3
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: false-wall-east@9}
  - until: {turn: 2, prompt: storm-cards}
  - atreides family-atomics
  - until: {phase: shipment, faction: atreides}  # the storm is in sector 5
  - atreides ship: {forces: 2, to: shield-wall@8}
  - atreides move: {forces: 3, from: arrakeen, to: shield-wall@9}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: rim-wall-west}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@8}
  - until: {turn: 3, phase: storm}
  - atreides dial: 3
  - emperor dial: 1
  - expect:
      public:
        storm: 9
        shield-wall: destroyed
        board.shield-wall@8.atreides: 2
        board.shield-wall@9.atreides: 3
        board.false-wall-east.atreides: 1
        board.rim-wall-west.harkonnen: 2
        board.pasty-mesa.emperor: 2
