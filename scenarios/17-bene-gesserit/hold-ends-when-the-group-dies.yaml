title: A hold does not outlive a group that the storm kills
cites:
  - bene-gesserit.advisors.held.ends
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {emperor: [karama]}
    storm: [2]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: cielago-north@2}
  - bene-gesserit accompany: cielago-north@2
  - emperor move: {forces: 1, from: cielago-north@2, to: polar-sink}
  - emperor karama: {cancel: advisor-flip}
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
  - expect:
      public: {board.cielago-north.bene-gesserit: 0, factions.bene-gesserit.tanks: 1}
  - bene-gesserit ship: {forces: 1, to: cielago-north@2}
  - expect:
      public: {board.cielago-north.bene-gesserit: 1}
