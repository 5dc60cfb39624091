title: A Karama stops a free force bound for the shipment's own territory
cites:
  - karama.cancel.spiritual-advisor: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - bene-gesserit accompany: carthag
  - emperor karama: {cancel: spiritual-advisor}
  - expect:
      public: {board.carthag.bene-gesserit: 0, board.polar-sink.bene-gesserit: 1, factions.bene-gesserit.reserves: 19}
