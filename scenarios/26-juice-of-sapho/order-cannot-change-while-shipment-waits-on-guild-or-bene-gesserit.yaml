title: The order cannot change while a shipment waits on the Guild or the Bene Gesserit
cites:
  - juice-of-sapho.clean-boundary
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, richese: 14, guild: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - richese bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
branches:
  the guild's stop:
    - until: {prompt: stop-shipment}
    - richese juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.clean-boundary
    - emperor done
    - richese juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [bene-gesserit, emperor], current: guild, waiting: [richese]}, board.carthag.emperor: 2}
        emperor: {spice: 9}  # 10 + 1 - 2
        guild: {spice: 8}  # 5 + 1 + 2
  the payment:
    - until: {prompt: cancel-shipment-payment}
    - richese juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.clean-boundary
    - emperor done
    - richese juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [bene-gesserit, emperor], current: guild, waiting: [richese]}, board.carthag.emperor: 2}
        emperor: {spice: 9}  # 10 + 1 - 2
        guild: {spice: 8}  # 5 + 1 + 2
  intrusion:
    - until: {prompt: intrusion}
    - richese juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.clean-boundary
    - emperor done
    - richese juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [bene-gesserit, emperor], current: guild, waiting: [richese]}, board.carthag.emperor: 2}
        emperor: {spice: 9}  # 10 + 1 - 2
        guild: {spice: 8}  # 5 + 1 + 2
  the free advisor:
    - until: {prompt: accompany}
    - richese juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.clean-boundary
    - emperor done
    - richese juice-of-sapho: {mode: last, scope: shipment}
    - expect:
        public: {queue: {done: [bene-gesserit, emperor], current: guild, waiting: [richese]}, board.carthag.emperor: 2}
        emperor: {spice: 9}  # 10 + 1 - 2
        guild: {spice: 8}  # 5 + 1 + 2
