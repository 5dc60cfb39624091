title: A faction with more strongholds than it needs wins
cites:
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, bene-gesserit: 14}
  deal:
    hands: {atreides: [hajr]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
branches:
  four:
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides], victory: strongholds}
  all five:
    - atreides hajr
    - atreides move: {forces: 1, from: polar-sink, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides], victory: strongholds}
