title: Under zero-move-hits a city that loses its wall is struck by a storm that stays, and not by one that leaves
cites:
  - card.family-atomics.exposure: rulebook p22
  - storm.start-sector: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  rulings: {storm-start-sector: zero-move-hits}
  deal:
    hands: {emperor: [family-atomics], atreides: [weather-control]}
steps:
  - until: storm
  - emperor dial: 9
  - atreides dial: 0  # sector 10, over Arrakeen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: gara-kulon}
  - until: {turn: 2, prompt: storm-cards}
  - emperor family-atomics
branches:
  it stays:
    - atreides weather-control: 0
    - expect:
        public: {board.arrakeen.atreides: 0}
  it leaves:
    - expect:
        public: {board.arrakeen.atreides: 10}
