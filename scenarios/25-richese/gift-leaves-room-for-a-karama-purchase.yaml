title: A gift leaves room for the card that the ally is buying with a Karama
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: richese
  - richese ally: emperor
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - emperor karama: buy
  - until: {prompt: semuta-drug}
  - richese give-card: distrans
  - richese give-card: ornithopter  # two cards, the first gift and the purchase already make four
    refused: [richese.alliance.gift, bidding.hand-limit]
