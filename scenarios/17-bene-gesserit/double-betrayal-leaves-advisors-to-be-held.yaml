title: A Karama holds advisors whom a double betrayal leaves alone, and the losses stand
cites:
  - bene-gesserit.advisors.alone.other-causes: revised-2.3 p15
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14}
  deal:
    hands: {emperor: [karama]}
    traitors: {emperor: [feyd-rautha], harkonnen: [caid]}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: battle
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha}
  - emperor call-traitor
  - harkonnen call-traitor
  - emperor karama: {cancel: advisor-flip}
  - until: {turn: 2, phase: mentat}
  - expect:
      bene-gesserit: {board.carthag: {emperor: 0, harkonnen: 0, bene-gesserit: {advisors: 1}}, spice: 5}
