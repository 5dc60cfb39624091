title: Under needs-free-slot a full hand can use neither Semuta Drug, the Nullentropy Box nor Richese's special Karama
cites:
  - semuta-drug.take
  - nullentropy-box.search
  - richese.special-karama: choam-richese p4
start:
  game: advanced
  factions: {richese: 8, choam: 11, emperor: 14}
  rulings: {full-hand-exchange: needs-free-slot}
  deal:
    hands: {richese: [karama], choam: [kulon], emperor: [lasgun]}
    treachery: [shield, snooper]
steps:
  - until: bidding
  - richese cache-auction: first
branches:
  semuta drug:
    - richese offer: {card: semuta-drug, method: silent}
    - emperor bid: 1
    - richese pass
    - choam pass
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: phase-end}
    - choam sell: [kulon]
    - emperor semuta-drug: kulon
      refused: semuta-drug.take
  the box:
    - richese offer: {card: nullentropy-box, method: silent}
    - emperor bid: 1
    - richese pass
    - choam pass
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: phase-end}
    - choam sell: [kulon]
    - until: {phase: shipment, faction: emperor}
    - emperor nullentropy-box:
      refused: nullentropy-box.search
  the special purchase:
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: unsold}
    - richese unsold: keep
    - richese bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: revival
    - expect:
        richese: {hand: [karama, distrans, shield, snooper], spice: 3}
    - richese special-karama: {buy: ornithopter}
      refused: richese.special-karama
  one free place is enough:
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: unsold}
    - richese unsold: keep
    - richese bid: 1
    - until: revival
    - richese special-karama: {buy: ornithopter}
    - expect:
        richese: {hand: [distrans, shield, ornithopter], spice: 1}
