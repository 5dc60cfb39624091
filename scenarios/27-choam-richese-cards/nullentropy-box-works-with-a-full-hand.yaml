title: A holder with four cards may swap the Box for a discard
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
  - emperor bid: 1
  - until: {prompt: phase-end}
  - choam sell: [kulon]
  - until: {phase: shipment, faction: emperor}
  - emperor nullentropy-box
  - emperor take-card: kulon
  - expect:
      emperor: {hand: [lasgun, shield, snooper, kulon], spice: 5}
