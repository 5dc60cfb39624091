title: Going last on a Black Market card does not change who opens the first ordinary one
cites:
  - juice-of-sapho.next-opener-unchanged: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14, fremen: 17}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: storm}
  - until: {prompt: black-market}
  - richese black-market: {card: lasgun, method: normal}
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - richese pass
  - guild bid: 1
  - fremen pass
  - emperor pass
  - richese pass
  - richese cache-auction: last
  - expect:
      public: {prompt.factions: [richese]}
  - richese pass
  - guild pass
  - fremen pass
  - expect:
      public: {prompt.factions: [emperor]}
