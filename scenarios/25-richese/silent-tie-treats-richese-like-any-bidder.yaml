title: A Silent tie goes by storm order, whether Richese or its ally is in it and whoever committed first
cites:
  - richese.silent.winner: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14, atreides: 17}
  deal:
    hands: {richese: [lasgun]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: guild
  - guild ally: richese
  - until: bidding
branches:
  cache, richese before a rival:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - atreides bid: 2
    - richese bid: 2
    - until: revival
    - expect:
        richese: {spice: 3}
        emperor: {spice: 12}
  cache, richese after a rival:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - richese bid: 2
    - emperor bid: 2
    - until: revival
    - expect:
        richese: {spice: 7}
        emperor: {spice: 8}
  cache, the ally after a rival:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - guild bid: 2
    - emperor bid: 2
    - until: revival
    - expect:
        richese: {spice: 7}
        emperor: {spice: 8}
  black market, richese before its ally:
    - richese black-market: {card: lasgun, method: silent}
    - guild bid: 2
    - richese bid: 2
    - until: revival
    - expect:
        richese: {spice: 3}
        emperor: {spice: 12}
  black market, all four:
    - richese black-market: {card: lasgun, method: silent}
    - atreides bid: 2
    - guild bid: 2
    - richese bid: 2
    - emperor bid: 2
    - until: revival
    - expect:
        richese: {spice: 7}
        emperor: {spice: 8}
