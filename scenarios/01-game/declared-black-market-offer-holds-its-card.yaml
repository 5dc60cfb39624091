title: Richese cannot play or give away the card of a Black Market offer that is waiting
cites:
  - game.declared-action
start:
  game: advanced
  factions: {richese: 8, atreides: 11, emperor: 14}
  deal:
    hands: {richese: [karama], emperor: [kulon]}
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - richese bid: 1
  - until: {turn: 2, prompt: nexus}
  - richese ally: emperor
  - emperor ally: richese
branches:
  the Karama is spent:
    - until: {prompt: black-market}
    - richese black-market: {card: karama, method: silent}
    - until: {prompt: cancel-richese-black-market}
    - richese special-karama: {buy: distrans}
      refused: game.declared-action
  the card is given:
    - until: {prompt: black-market}
    - richese black-market: {card: stone-burner, method: silent}
    - until: {prompt: cancel-richese-black-market}
    - richese give-card: stone-burner
      refused: game.declared-action
