title: A paused turn resumes with its move, its free revival and its limit of three used up as before
cites:
  - juice-of-sapho.own-turn-suspended
from: ../openings/sapho-holder-has-forces-to-revive.yaml
branches:
  the limit:
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 2}
    - emperor juice-of-sapho: {mode: last, scope: revival}
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 2}
      refused: revival.force-limit
    - emperor revive: {forces: 1}
    - expect:
        emperor: {spice: 1, tanks: 1, queue.done: [fremen, richese, atreides]}  # 5 - 0 - 2 - 2
  a shipment and a move:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - emperor move: {forces: 1, from: carthag, to: polar-sink}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - until: {phase: shipment, faction: emperor}
    - expect:
        public: {queue.done: [fremen, richese, atreides]}
    - emperor move: {forces: 1, from: carthag, to: polar-sink}
      refused: movement.one-group
