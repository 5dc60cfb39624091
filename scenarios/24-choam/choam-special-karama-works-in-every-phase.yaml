title: CHOAM's special Karama pays 3 a card in every phase, for a second Karama too
cites:
  - choam.special-karama: choam-richese p4
start:
  game: advanced
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [karama]}
    treachery: [karama, kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1  # 2 + 6 - 2 = 6 spice, and 12 after the next income
branches:
  storm:
    - until: {turn: 2, phase: storm}
    - choam special-karama: {sell: [karama, kulon]}
    - expect:
        choam: {spice: 12, hand: []}
  spice-blow:
    - until: {turn: 2, phase: spice-blow}
    - choam special-karama: {sell: [karama, kulon]}
    - expect:
        choam: {spice: 12, hand: []}
  charity:
    - until: {turn: 2, phase: charity}
    - choam special-karama: {sell: [karama, kulon]}
    - expect:
        choam: {spice: 12, hand: []}
  bidding:
    - until: {turn: 2, phase: bidding}
    - choam special-karama: {sell: [karama, kulon]}
    - expect:
        choam: {spice: 18, hand: []}
  revival:
    - until: {turn: 2, phase: revival}
    - choam special-karama: {sell: [karama, kulon]}
    - expect:
        choam: {spice: 18, hand: []}
  shipment:
    - until: {turn: 2, phase: shipment}
    - choam special-karama: {sell: [karama, kulon]}
    - expect:
        choam: {spice: 18, hand: []}
  battle:
    - until: {turn: 2, phase: battle}
    - choam special-karama: {sell: [karama, kulon]}
    - expect:
        choam: {spice: 18, hand: []}
  collection:
    - until: {turn: 2, phase: collection}
    - choam special-karama: {sell: [karama, kulon]}
    - expect:
        choam: {spice: 18, hand: []}
  mentat:
    - until: {turn: 2, phase: mentat}
    - choam special-karama: {sell: [karama, kulon]}
    - expect:
        choam: {spice: 18, hand: []}
