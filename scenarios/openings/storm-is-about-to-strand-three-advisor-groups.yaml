title: Three groups of advisors stand one sector beyond their hosts, whom the next storm will kill
cites:
  - bene-gesserit.advisors.intrusion: rulebook p18
start:
  game: advanced
  factions: {fremen: 5, emperor: 8, atreides: 11, harkonnen: 14, bene-gesserit: 17}  # with the Fremen, the storm deck is used under any ruling
  deal:
    hands: {emperor: [karama], atreides: [karama]}
    spice: [red-chasm, sihaya-ridge]
    storm: [1]
steps:
  - until: {phase: forces, faction: bene-gesserit}
  - bene-gesserit place: {cielago-south@3: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: cielago-south@2}
  - bene-gesserit become-advisors
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: cielago-depression@2}
  - bene-gesserit accompany: cielago-depression@2
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: cielago-north@2}
  - bene-gesserit accompany: cielago-north@2
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: cielago-north@3}
  - bene-gesserit move: {forces: 1, from: cielago-depression@2, to: cielago-depression@3}
  - until: {turn: 2, phase: storm}
  - expect:
      public: {board.cielago-depression@3.bene-gesserit: {advisors: 1}, board.cielago-north.bene-gesserit: {advisors: 2}, board.cielago-south@3.bene-gesserit: {advisors: 1}}
