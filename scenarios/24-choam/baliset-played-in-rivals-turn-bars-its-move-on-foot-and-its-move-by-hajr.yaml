title: Baliset played in a rival's turn bars its move on foot and its move by Hajr
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11, atreides: 14}
  deal:
    hands: {choam: [baliset], emperor: [hajr]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arsunt@11}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: polar-sink}
branches:
  before the first move:
    - choam baliset: {against: emperor, in: arsunt}
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@12}
      refused: choam.worthless.baliset
    - emperor move: {forces: 1, from: polar-sink, to: hagga-basin@13}
    - emperor hajr
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
      refused: choam.worthless.baliset
  after the first move:
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
    - emperor hajr
    - choam baliset: {against: emperor, in: arsunt}
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
      refused: choam.worthless.baliset
    - expect:
        public: {board.arsunt.emperor: 1}
