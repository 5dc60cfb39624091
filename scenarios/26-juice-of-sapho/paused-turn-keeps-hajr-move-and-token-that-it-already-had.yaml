title: A paused turn keeps the Hajr move and the token that it already had
cites:
  - juice-of-sapho.own-turn-suspended
  - juice-of-sapho.movement: rulebook p9
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, atreides: 14}
  deal:
    hands: {richese: [hajr]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: polar-sink}
  - richese move: {no-field: true, from: polar-sink, to: arsunt@11}
  - richese hajr
  - richese juice-of-sapho: {mode: last, scope: shipment}
  - until: {phase: shipment, faction: richese}
  - expect:
      public: {queue.done: [emperor, atreides]}
  - richese move: {no-field: true, from: arsunt, to: carthag}
  - richese move: {no-field: true, from: carthag, to: arrakeen}
    refused: [movement.one-group, card.hajr, juice-of-sapho.no-extra-action]
  - expect:
      richese: {no-field: {at: carthag, value: 3}, spice: 3}
