title: A last cache auction follows a row that stops at its second card, and a Black Market sale
cites:
  - richese.cache.last-still-held
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14, guild: 17}
  deal:
    hands: {richese: [lasgun]}
branches:
  the second card is passed:
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - emperor bid: 1
    - richese pass
    - atreides pass
    - guild pass
    - richese pass
    - atreides pass
    - guild pass
    - emperor pass
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor pass
    - guild pass
    - atreides bid: 2
    - richese pass
    - expect:
        atreides: {hand-size: 2, spice: 8}
        richese: {spice: 7}
  after a black market sale:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: silent}
    - guild bid: 1
    - emperor pass
    - richese pass
    - atreides pass
    - richese cache-auction: last
    - emperor pass
    - richese pass
    - atreides pass
    - guild pass
    - expect:
        public: {prompt.name: offer}
