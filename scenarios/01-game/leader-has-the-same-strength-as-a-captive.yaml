title: A leader has the same strength when it fights as a captive
cites:
  - components.leaders
from: ../openings/harkonnen-hold-staban-tuek.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {prompt: fight}
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: staban-tuek}
branches:
  as much as 5:
    - emperor plan: {leader: captain-aramsham}  # 5 all, and the Harkonnen are the aggressor
    - expect:
        public: {battle.winner: harkonnen}
  no more than 5:
    - emperor plan: {leader: captain-aramsham, dial: 0.5}
    - expect:
        public: {battle.winner: emperor}
