title: An outsider that only crosses the territory does not end a hold
cites:
  - bene-gesserit.advisors.held.lasts
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - bene-gesserit accompany: imperial-basin@10
  - emperor move: {forces: 1, from: imperial-basin@10, to: arsunt@11}
  - emperor karama: {cancel: advisor-flip}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: harg-pass@4}  # every route of three crosses the Imperial Basin
  - expect:
      public: {board.imperial-basin.bene-gesserit: {advisors: 1}, board.harg-pass.atreides: 2}
