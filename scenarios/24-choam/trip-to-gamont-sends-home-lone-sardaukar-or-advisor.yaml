title: Trip to Gamont sends home a lone Sardaukar or an advisor
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14, choam: 17}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 1}, to: carthag}
  - until: mentat
branches:
  the sardaukar:
    - choam trip-to-gamont: {faction: emperor, from: carthag}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.carthag.emperor: 0}
        emperor: {reserves: {regular: 15, elite: 5}}
  the advisor:
    - choam trip-to-gamont: {faction: bene-gesserit, from: arrakeen}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.arrakeen: {bene-gesserit: 0, atreides: 10}}
        bene-gesserit: {reserves: 20}
