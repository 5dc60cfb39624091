title: The Shield Wall's fall takes neither the better rate nor ornithopters from a city
cites:
  - collection.rate: rulebook p11
  - movement.ornithopters: rulebook p9
  - shipment.cost: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  deal:
    hands: {atreides: [family-atomics]}
    spice: [red-chasm]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {turn: 2, prompt: storm-cards}
  - atreides family-atomics
  - until: {phase: shipment, faction: atreides}
branches:
  a flight and the rate:
    - atreides move: {forces: 1, from: imperial-basin@10, to: red-chasm}
    - until: mentat
    - expect:
        public: {board.red-chasm.spice: 5}
  a shipment at the stronghold rate:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: carthag}
    - expect:
        emperor: {spice: 7}
