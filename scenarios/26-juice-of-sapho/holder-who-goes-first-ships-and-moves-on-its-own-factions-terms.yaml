title: A holder who goes first ships and moves on its own faction's terms
cites:
  - juice-of-sapho.movement: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, fremen: 14, guild: 17}
branches:
  the fremen:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - fremen bid: 1
    - until: {phase: shipment, faction: emperor}
    - fremen juice-of-sapho: {mode: first, scope: shipment}
    - fremen ship: {forces: 4, to: polar-sink}
    - fremen move: {forces: 4, from: polar-sink, to: carthag}
    - expect:
        fremen: {spice: 2, board.carthag.fremen: 4}
        public: {queue.current: fremen}
  richese:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - until: {prompt: unsold}
    - richese unsold: keep
    - until: {phase: shipment, faction: emperor}
    - richese juice-of-sapho: {mode: first, scope: shipment}
    - richese ship: {no-field: 5, to: carthag}
    - richese move: {no-field: true, from: carthag, to: habbanya-sietch}
      refused: movement.ornithopters
    - richese move: {no-field: true, from: carthag, to: arrakeen}
    - expect:
        richese: {spice: 4, no-field.at: arrakeen}
        guild: {spice: 6}
  the guild:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - guild bid: 1
    - until: {phase: shipment, faction: emperor}
    - guild juice-of-sapho: {mode: first, scope: shipment}
    - guild ship: {forces: 4, to: carthag}
    - guild move: {forces: 1, from: carthag, to: arrakeen}
    - expect:
        guild: {spice: 2, board.arrakeen.guild: 1}
