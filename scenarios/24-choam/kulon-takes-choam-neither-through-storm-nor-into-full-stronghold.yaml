title: Kulon takes CHOAM neither through the storm nor into a full stronghold
cites:
  - choam.worthless.kulon: choam-richese p7
  - movement.storm: rulebook p7
  - movement.stronghold-limit: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11, harkonnen: 14}
  deal:
    hands: {choam: [kulon]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: choam}
branches:
  the storm:
    - choam ship: {forces: 1, to: habbanya-ridge-flat@18}
    - choam kulon
    - choam move: {forces: 1, from: habbanya-ridge-flat, to: cielago-south@2}
      refused: movement.storm
    - choam move: {forces: 1, from: habbanya-ridge-flat, to: the-greater-flat}
    - expect:
        public: {board.the-greater-flat.choam: 1}
  a full stronghold:
    - choam ship: {forces: 1, to: polar-sink}
    - choam kulon
    - choam move: {forces: 1, from: polar-sink, to: carthag}
      refused: movement.stronghold-limit
