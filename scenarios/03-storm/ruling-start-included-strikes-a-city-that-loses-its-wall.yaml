title: Under start-included Family Atomics exposes the city that the storm is leaving
cites:
  - card.family-atomics.exposure: rulebook p22
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  rulings: {storm-start-sector: start-included}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: storm
  - emperor dial: 9
  - atreides dial: 0  # sector 10, over Arrakeen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: gara-kulon}
  - until: {turn: 2, prompt: storm-cards}
branches:
  the wall falls:
    - emperor family-atomics
    - expect:
        public: {board.arrakeen.atreides: 0}
  the wall stands:
    - until: spice-blow
    - expect:
        public: {board.arrakeen.atreides: 10}
