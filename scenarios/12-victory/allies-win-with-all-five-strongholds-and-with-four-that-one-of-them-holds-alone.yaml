title: Allies win with all five strongholds, and with four that one of them holds alone
cites:
  - victory.alliance: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
branches:
  four and none:
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides, emperor], victory: strongholds}
  four and one:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {prompt: fight}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: hasimir-fenring}
    - guild plan: {leader: guild-rep}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides, emperor], victory: strongholds}
