title: A Karama stops the free force of one shipment, which itself stands
cites:
  - karama.cancel.spiritual-advisor: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - bene-gesserit accompany: polar-sink
  - emperor karama: {cancel: spiritual-advisor}
  - bene-gesserit accompany: polar-sink
    refused: [karama.cancel.spiritual-advisor, bene-gesserit.spiritual-advisor]
  - expect:
      public: {board.polar-sink.bene-gesserit: 1, board.carthag.emperor: 2, factions.bene-gesserit.reserves: 19}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: basin}
  - bene-gesserit accompany: polar-sink
  - expect:
      public: {board.polar-sink.bene-gesserit: 2}
