title: A standing bid keeps its ally's funding or its Karama when the order changes
cites:
  - juice-of-sapho.ordinary-auction
start:
  game: basic
  factions: {fremen: 8, richese: 11, emperor: 14, atreides: 17}
  deal:
    hands: {fremen: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, prompt: nexus}
  - fremen ally: atreides
  - atreides ally: fremen
  - until: {prompt: bid, faction: fremen}
branches:
  the ally:
    - atreides permit: {spice: 4}
    - fremen bid: {spice: 5, ally: 4}
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - richese pass
    - atreides pass
    - emperor pass
    - expect:
        fremen: {spice: 2, hand-size: 2}
        atreides: {spice: 6}
        emperor: {spice: 14}
  the karama:
    - fremen bid: {spice: 2, karama: true}
    - emperor juice-of-sapho: {mode: last, scope: auction}
    - richese pass
    - atreides pass
    - emperor pass
    - expect:
        fremen: {spice: 3, hand-size: 1}
        emperor: {spice: 9}
