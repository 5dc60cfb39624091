title: A Guild that has already put off its turn may still go ahead of a holder who goes first, its ally included
cites:
  - juice-of-sapho.first.guild-may-precede: rulebook p19
start:
  game: advanced
  factions: {guild: 8, richese: 11, atreides: 14, emperor: 17}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: shipment
branches:
  a rival:
    - until: {turn: 2, prompt: nexus}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild wait
    - until: {phase: shipment, faction: richese}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - guild take-turn
    - expect:
        public: {queue: {done: [], current: guild, waiting: [emperor, richese, atreides]}}
  its ally:
    - until: {turn: 2, prompt: nexus}
    - guild ally: emperor
    - emperor ally: guild
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild wait
    - until: {phase: shipment, faction: richese}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - guild take-turn
    - expect:
        public: {queue: {done: [], current: guild, waiting: [emperor, richese, atreides]}}
