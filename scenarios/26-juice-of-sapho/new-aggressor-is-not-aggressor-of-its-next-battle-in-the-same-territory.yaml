title: The new aggressor of one battle is not the aggressor of its next battle in the same territory
cites:
  - juice-of-sapho.aggressor: rulebook p10
  - juice-of-sapho.scope
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: the-great-flat}
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: the-great-flat}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: the-great-flat}
  - until: {prompt: fight}
  - fremen fight: {in: the-great-flat, against: emperor}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
  - fremen plan: {leader: otheym}
  - emperor plan: {leader: captain-aramsham}
  - expect:
      public: {battle: {aggressor: emperor, winner: emperor}}  # 5 against 5
branches:
  against a third faction:
    - richese fight: {in: the-great-flat, against: emperor}
    - richese plan: {leader: ein-calimar}
    - emperor plan: {leader: captain-aramsham}
    - expect:
        public: {battle: {aggressor: richese, winner: richese}}  # 5 against 5
  against the same faction a turn later:
    - richese fight: {in: the-great-flat, against: emperor}
    - richese plan: {leader: talis-balt}
    - emperor plan: {leader: captain-aramsham}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: the-great-flat}
    - until: {prompt: fight}
    - fremen fight: {in: the-great-flat, against: emperor}
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}
    - expect:
        public: {battle: {aggressor: fremen, winner: fremen}}
