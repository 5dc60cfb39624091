title: Nothing else happens during a Nullentropy Box search
cites:
  - nullentropy-box.must-take
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides karama: {ship: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - emperor nullentropy-box
  - atreides done:
    refused: nullentropy-box.must-take
