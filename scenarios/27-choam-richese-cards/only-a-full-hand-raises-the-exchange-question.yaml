title: Taking a card with the Nullentropy Box rests on the full-hand question only if the hand is full
cites:
  - nullentropy-box.search
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11, richese: 14}
  deal:
    hands: {emperor: [lasgun], choam: [kulon]}
    treachery: [shield, snooper]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
branches:
  four cards:
    - emperor bid: 1
    - until: {prompt: phase-end}
    - choam sell: [kulon]
    - until: {phase: shipment, faction: emperor}
    - emperor nullentropy-box
    - emperor take-card: kulon
      applies: full-hand-exchange
    - expect:
        emperor: {hand: [lasgun, shield, snooper, kulon]}
  three cards:
    - until: {prompt: phase-end}
    - choam sell: [kulon]
    - until: {phase: shipment, faction: emperor}
    - emperor nullentropy-box
    - emperor take-card: kulon
      without: full-hand-exchange
    - expect:
        emperor: {hand: [lasgun, shield, kulon]}
