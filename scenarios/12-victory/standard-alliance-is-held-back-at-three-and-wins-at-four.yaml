title: Under the standard limits an alliance is held back at three strongholds and wins at four, with no variant in play
cites:
  - victory.allied-three: rulebook p12
  - victory.alliance: rulebook p11
start:
  game: basic
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
branches:
  three:
    - until: {turn: 3, phase: storm}
      applies: [victory.allied-three]
      without: [alliance.variants]
    - expect:
        public: {turn: 3}
  four:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: game-over
      applies: [victory.alliance]
      without: [victory.allied-three, alliance.variants]
    - expect:
        public: {turn: 2, winners: [atreides, emperor], victory: strongholds}
