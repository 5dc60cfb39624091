title: Semuta Drug can take the Karama of Richese's special purchase after another Karama has denied the Emperor its price
cites:
  - semuta-drug.take
  - richese.karama.emperor-payment
start:
  game: advanced
  factions: {emperor: 8, richese: 11, fremen: 14}
  deal:
    hands: {emperor: [shield], richese: [karama], fremen: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {phase: revival, faction: emperor}
  - richese special-karama: {buy: ornithopter}
  - fremen karama: {cancel: card-payment}
  - skip: semuta-drug  # the chance to take the Fremen's Karama
  - emperor semuta-drug: karama
  - expect:
      emperor: {hand: [shield, karama], spice: 9}
