title: Jubba Cloak saves CHOAM from a storm of ten sectors
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [jubba-cloak], emperor: [weather-control]}
steps:
  - until: {prompt: dial}
  - choam dial: 5
  - emperor dial: 0
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: the-minor-erg@7}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: the-minor-erg@5}
  - until: {turn: 2, prompt: storm-cards}
  - emperor weather-control: 10
  - choam jubba-cloak: the-minor-erg
  - expect:
      public: {storm: 16, board.the-minor-erg.choam: 2}
