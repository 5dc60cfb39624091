title: Richese's part of its ally's price goes to the Emperor by every method, even if it is the whole price
cites:
  - richese.cache.ally-contribution: revised-2.3 p34
start:
  game: advanced
  factions: {fremen: 8, richese: 11, emperor: 14}
  deal:
    hands: {richese: [lasgun]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: fremen
  - fremen ally: richese
  - richese permit: {spice: 4}
branches:
  once around:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - fremen bid: {spice: 3, ally: 1}
    - emperor pass
    - richese pass
    - expect:
        richese: {spice: 6}
        emperor: {spice: 11}
        fremen: {spice: 1}
  the whole price:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - fremen bid: {spice: 4, ally: 4}
    - emperor pass
    - richese pass
    - expect:
        richese: {spice: 1}
        emperor: {spice: 14}
        fremen: {spice: 3}
  ordinary bidding on the black market:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: normal}
    - fremen bid: {spice: 5, ally: 3}
    - richese pass
    - emperor pass
    - expect:
        richese: {spice: 4}
        emperor: {spice: 13}
        fremen: {spice: 1}
