title: The Atreides see a Black Market card by their usual advantage, which a Karama can stop
cites:
  - richese.black-market.face-down: choam-richese p6
  - karama.cancel.see-auction-card: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [karama], richese: [lasgun]}
steps:
  - until: bidding
  - richese black-market: {card: lasgun, method: silent}
  - emperor karama: {cancel: see-auction-card}
  - expect:
      atreides: {auction.card: hidden}
