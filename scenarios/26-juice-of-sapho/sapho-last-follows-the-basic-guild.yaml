title: In the Basic game the holder goes behind a Guild that is last in storm order
cites:
  - juice-of-sapho.movement: rulebook p9
from: ../openings/sapho-is-bought-in-the-basic-game.yaml
steps:
  - until: {phase: shipment, faction: fremen}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - fremen done
  - richese done
  - expect:
      public: {queue: {done: [fremen, richese], current: guild, waiting: [emperor]}}
