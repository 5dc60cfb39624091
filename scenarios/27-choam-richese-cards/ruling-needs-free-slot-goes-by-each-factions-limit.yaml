title: Under needs-free-slot CHOAM may search the discards with four cards in hand
cites:
  - nullentropy-box.search
start:
  game: [basic, advanced]
  factions: {choam: 8, richese: 11, emperor: 14, guild: 17}
  rulings: {full-hand-exchange: needs-free-slot}
  deal:
    hands: {choam: [kulon]}
    treachery: [shield, snooper, hajr]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - choam bid: 1
  - richese pass
  - emperor pass
  - guild pass
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [kulon]
  - choam nullentropy-box
  - choam take-card: kulon
  - expect:
      choam: {hand: [shield, snooper, hajr, kulon]}
