title: Only another faction that holds a Karama can cancel, and only as the advantage is used
cites:
  - karama.cancel: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [karama], guild: [shield], emperor: [karama]}
    treachery: [lasgun]
steps:
  - until: bidding
  - guild karama: {cancel: see-auction-card}
    refused: [karama.cancel, karama.one-purpose]
  - atreides karama: {cancel: see-auction-card}
    refused: karama.cancel
  - until: {phase: bidding, faction: guild}
  - emperor karama: {cancel: see-auction-card}
    refused: karama.cancel
  - expect:
      atreides: {auction.card: lasgun}
