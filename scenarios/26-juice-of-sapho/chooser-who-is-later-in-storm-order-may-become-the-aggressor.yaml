title: A faction that chose the battle but is later in storm order may become its aggressor
cites:
  - juice-of-sapho.aggressor: rulebook p10
  - juice-of-sapho.battle-order.not-aggressor
  - juice-of-sapho.reuse
from: ../openings/sapho-and-semuta-drug-are-in-rival-hands.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {prompt: fight}
  - emperor juice-of-sapho: {mode: last, scope: battle-order}
  - atreides semuta-drug: juice-of-sapho
  - atreides fight: {in: arrakeen, against: emperor}
  - expect:
      public: {battle.aggressor: emperor}
branches:
  before the plans:
    - atreides juice-of-sapho: {mode: aggressor, scope: battle}
    - atreides plan: {leader: thufir-hawat}
    - emperor plan: {leader: captain-aramsham}
    - expect:
        public: {battle: {aggressor: atreides, winner: atreides}}  # 5 against 5
  at the last chance:
    - atreides plan: {leader: thufir-hawat}
    - emperor plan: {leader: captain-aramsham}
    - until: {prompt: aggressor}
    - atreides juice-of-sapho: {mode: aggressor, scope: battle}
    - until: collection
    - expect:
        public: {battle: {aggressor: atreides, winner: atreides}}
  the card is kept:
    - atreides plan: {leader: thufir-hawat}
    - emperor plan: {leader: captain-aramsham}
    - expect:
        public: {battle: {aggressor: emperor, winner: emperor}}
