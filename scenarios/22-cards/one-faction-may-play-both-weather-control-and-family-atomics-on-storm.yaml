title: One faction may play both Weather Control and Family Atomics on a storm, even one that stands still
cites:
  - card.weather-control.with-atomics
  - card.family-atomics.blast: revised-2.3 p37
  - card.weather-control
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11}
  deal:
    hands: {harkonnen: [weather-control, family-atomics]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 2, from: carthag, to: shield-wall@9}
  - until: {turn: 2, prompt: storm-cards}
branches:
  no move, then the blast:
    - harkonnen weather-control: 0
    - harkonnen family-atomics
    - expect:
        public: {storm: 1, shield-wall: destroyed, board.shield-wall.harkonnen: 0, discards.size: 1}
        harkonnen: {hand: []}
  the blast, then no move:
    - harkonnen family-atomics
    - harkonnen weather-control: 0
    - expect:
        public: {storm: 1, shield-wall: destroyed, board.shield-wall.harkonnen: 0, board.arrakeen.atreides: 10}
  the blast, then ten:
    - harkonnen family-atomics
    - harkonnen weather-control: 10
    - expect:
        public: {storm: 11, board.arrakeen.atreides: 0, board.carthag.harkonnen: 0}
        harkonnen: {tanks: 10}
