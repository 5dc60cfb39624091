title: Ordinary bidding resumes after the Black Market's opener whether or not the card sold, and not next turn
cites:
  - richese.black-market.resume: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14, guild: 17}
  deal:
    hands: {richese: [lasgun]}
branches:
  unsold:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: normal}
    - emperor pass
    - atreides pass
    - richese pass
    - guild pass
    - richese cache-auction: last
    - expect:
        public: {prompt.factions: [atreides]}
    - until: {turn: 2, prompt: bid}
    - expect:
        public: {prompt.factions: [emperor]}
  bought by the next faction:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: normal}
    - emperor pass
    - atreides bid: 1
    - richese pass
    - guild pass
    - emperor pass
    - richese cache-auction: last
    - expect:
        public: {prompt.factions: [atreides]}
    - atreides bid: 1
    - richese pass
    - guild pass
    - emperor pass
    - expect:
        public: {prompt.factions: [richese]}
  the first player's hand is full:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {turn: 2, prompt: black-market}
    - richese black-market: {card: lasgun, method: normal}
    - expect:
        public: {prompt.factions: [atreides]}
    - atreides pass
    - richese pass
    - guild pass
    - richese cache-auction: last
    - expect:
        public: {prompt.factions: [richese]}
