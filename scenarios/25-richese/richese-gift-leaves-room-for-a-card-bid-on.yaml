title: Richese cannot fill the last place in its ally's hand while the ally's bid may still win a card
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14, fremen: 17}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor pass
  - richese pass
  - atreides pass
  - fremen pass
  - richese unsold: keep
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1  # its third card
  - until: {turn: 2, prompt: nexus}
  - richese ally: emperor
  - emperor ally: richese
  - until: {turn: 2, phase: bidding}
branches:
  the ally holds the high bid:
    - richese cache-auction: last
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - richese give-card: ornithopter
      refused: [richese.alliance.gift, bidding.hand-limit]
  the ally has been outbid:
    - richese cache-auction: last
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - richese bid: 2
    - richese give-card: ornithopter
    - expect:
        emperor: {hand-size: 4}
  the ally has sealed a bid:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - emperor bid: 1
    - richese give-card: ornithopter
      refused: [richese.alliance.gift, bidding.hand-limit]
