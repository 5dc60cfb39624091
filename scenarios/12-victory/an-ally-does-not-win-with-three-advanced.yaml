title: A faction that has an ally does not win with three strongholds of its own (Advanced)
cites:
  - victory.allied-three: rulebook p12
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    spice: [broken-land, cielago-north, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
branches:
  the offer is accepted:
    - emperor ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: {turn: 3, phase: storm}
    - expect:
        public: {turn: 3, board: {arrakeen.atreides: 9, carthag.atreides: 1, habbanya-sietch.atreides: 1}}
  the offer is ignored:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides]}
