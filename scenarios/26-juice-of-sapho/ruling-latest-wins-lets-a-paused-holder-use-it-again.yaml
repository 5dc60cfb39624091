title: Under the ruling latest-wins a holder whose turn is paused may recover the card and go first, and a lost last place no longer binds the Guild
cites:
  - juice-of-sapho.reuse
start:
  game: advanced
  factions: {emperor: 5, guild: 8, atreides: 11, fremen: 14, richese: 17}
  rulings: {sapho-repeated-use: latest-wins}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
branches:
  the paused holder:
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - guild done
    - emperor nullentropy-box
    - emperor take-card: juice-of-sapho
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [guild], current: emperor, waiting: [atreides, fremen, richese]}}
    - emperor ship: {forces: 1, to: carthag}
      refused: shipment.one
    - emperor move: {forces: 1, from: carthag, to: polar-sink}
  the usual place has gone by:
    - atreides bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - guild wait
    - atreides nullentropy-box
    - atreides take-card: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [], current: emperor, waiting: [fremen, richese, guild, atreides]}}
  a rival's first frees the guild to go last:
    - fremen bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - guild wait
    - fremen nullentropy-box
    - fremen take-card: juice-of-sapho
    - fremen juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue: {done: [], current: fremen, waiting: [emperor, atreides, richese, guild]}}
