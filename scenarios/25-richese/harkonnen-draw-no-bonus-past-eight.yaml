title: A cache card that is the Harkonnen's eighth brings no extra card
cites:
  - harkonnen.bonus-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, richese: 11, emperor: 14}
  deal:
    hands: {harkonnen: [kulon, baliset], emperor: [lasgun]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - emperor distrans: {card: lasgun, to: harkonnen}  # 2 + 2 + 2 + 1 = 7 cards
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - harkonnen bid: 1
  - richese pass
  - emperor pass
  - expect:
      public: {factions.harkonnen.hand-size: 8}
