title: An ally's Karama does not let a faction bid beyond its spice
cites:
  - bidding.bid-limit: rulebook p8
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {fremen: [kulon], emperor: [karama]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: bidding, faction: fremen}
  - fremen bid: 4
    refused: bidding.bid-limit
  - fremen bid: 3
