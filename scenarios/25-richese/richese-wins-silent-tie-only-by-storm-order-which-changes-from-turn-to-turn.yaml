title: Richese wins a Silent tie only by storm order, which changes from turn to turn
cites:
  - richese.silent.winner: choam-richese p5
start:
  game: basic
  factions: {richese: 2, emperor: 8, guild: 14}
branches:
  richese is first:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - guild bid: 2
    - emperor bid: 2
    - richese bid: 2
    - expect:
        richese: {spice: 3, hand-size: 2}
        emperor: {spice: 12}
        guild: {spice: 5}
  the storm has passed richese:
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - guild bid: 2
    - emperor bid: 2
    - richese bid: 2
    - expect:
        richese: {spice: 7}
        emperor: {spice: 8, hand-size: 2}
        guild: {spice: 5}
