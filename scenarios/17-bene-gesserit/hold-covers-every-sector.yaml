title: A hold covers every sector of its territory, for those who join and those who end it
cites:
  - bene-gesserit.advisors.held.lasts
  - bene-gesserit.advisors.held.joining
  - bene-gesserit.advisors.held.ends
  - bene-gesserit.advisors.held.moving
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, fremen: 14, atreides: 17}
  deal:
    hands: {emperor: [karama], bene-gesserit: [family-atomics]}
    storm: [6]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@9}
  - bene-gesserit accompany: imperial-basin@9
  - emperor move: {forces: 1, from: imperial-basin@9, to: rim-wall-west}
  - emperor karama: {cancel: advisor-flip}
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  joined in another sector:
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: imperial-basin@11}
    - until: mentat
    - expect:
        public: {board.imperial-basin.bene-gesserit: {advisors: 2}}
  joined from the Polar Sink:
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: polar-sink, to: imperial-basin@10}
    - until: mentat
    - expect:
        public: {board.imperial-basin.bene-gesserit: {advisors: 2}}
  a battle elsewhere:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - until: battle
    - emperor fight: {in: rim-wall-west, against: atreides}
    - emperor plan: {leader: caid}
    - atreides plan: {leader: dr-wellington-yueh}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.imperial-basin.bene-gesserit: {advisors: 1}}
  no Family Atomics:
    - until: {turn: 2, phase: storm}
    - bene-gesserit family-atomics:
      refused: [bene-gesserit.advisors.no-benefits, bene-gesserit.advisors.held.no-benefits, card.family-atomics.condition]
  a rival in another sector ends it:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@11}
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: imperial-basin@11, to: carthag}
    - expect:
        public: {board.imperial-basin.bene-gesserit: 1}
  into the Polar Sink:
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: imperial-basin@9, to: polar-sink}
    - expect:
        public: {board.polar-sink.bene-gesserit: 2}
