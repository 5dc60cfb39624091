title: A holder who is already last may go last to stay behind the Advanced Guild, even as the Guild's ally, until the Guild has had its turn
cites:
  - juice-of-sapho.last.after-guild: rulebook p19
  - juice-of-sapho.no-op-refused
start:
  game: advanced
  factions: {guild: 8, richese: 11, emperor: 14}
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
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - guild wait
    - until: {phase: shipment, faction: guild}
    - expect:
        public: {queue: {done: [richese], current: guild, waiting: [emperor]}}
    - guild wait:
      refused: juice-of-sapho.last.after-guild
  its ally:
    - until: {turn: 2, prompt: nexus}
    - guild ally: emperor
    - emperor ally: guild
    - until: {turn: 2, phase: shipment, faction: guild}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - guild wait
    - until: {phase: shipment, faction: guild}
    - expect:
        public: {queue: {done: [richese], current: guild, waiting: [emperor]}}
    - guild wait:
      refused: juice-of-sapho.last.after-guild
  the guild has had its turn:
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: richese}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.no-op-refused
