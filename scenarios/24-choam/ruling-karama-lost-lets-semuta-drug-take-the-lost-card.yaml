title: Under the ruling karama-lost the stopped Karama is a discard like any other, and the overbid that it backed is void
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - semuta-drug.take
start:
  game: [basic, advanced]
  factions: {atreides: 8, choam: 11, emperor: 14, richese: 17}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-counter: karama-lost, kull-wahad-overbid: restart-auction}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [shield]}
    treachery: [hajr]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {prompt: bid, faction: richese}
  - richese pass
  - choam pass
  - atreides pass
  - atreides bid: 20
  - until: {prompt: kull-wahad}
  - choam kull-wahad
branches:
  the karama is taken:
    - emperor semuta-drug: karama
    - expect:
        emperor: {hand: [shield, karama]}
        atreides: {hand: [], spice: 10, auction: {card: hajr, bidder: none}}
  kull wahad is taken:
    - emperor semuta-drug: kull-wahad
    - expect:
        emperor: {hand: [shield, kull-wahad]}
        atreides: {hand: [], spice: 10, auction: {card: hajr, bidder: none}}
