title: A holder who goes first in the Basic game has no choice of the Guild's to respect
cites:
  - juice-of-sapho.among-remaining
from: ../openings/sapho-is-bought-in-the-basic-game.yaml
steps:
  - until: {phase: shipment, faction: fremen}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - until: {phase: shipment, faction: emperor}
    without: [juice-of-sapho.guild-choice-stands, juice-of-sapho.first.guild-may-precede]
  - expect:
      public: {queue: {done: [], current: emperor, waiting: [fremen, richese, guild]}}
