title: Weather Control and Family Atomics may be played on one storm in either order
cites:
  - card.weather-control.with-atomics
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, guild: 14}
  deal:
    hands: {emperor: [family-atomics], guild: [weather-control]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@8}
  - until: {turn: 2, prompt: storm-cards}
branches:
  atomics first:
    - emperor family-atomics
    - guild weather-control: 9
    - expect:
        public: {storm: 10, shield-wall: destroyed, board.arrakeen.atreides: 0}
  weather first:
    - guild weather-control: 9
    - emperor family-atomics
    - expect:
        public: {storm: 10, shield-wall: destroyed, board.arrakeen.atreides: 0}
