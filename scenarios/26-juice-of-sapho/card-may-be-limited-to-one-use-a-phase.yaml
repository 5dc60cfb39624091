title: Under the ruling once-per-phase a recovered card cannot be played again until the next phase
cites:
  - juice-of-sapho.reuse
from: ../openings/sapho-and-semuta-drug-are-in-rival-hands.yaml
rulings: {sapho-repeated-use: once-per-phase}
branches:
  the same order:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.reuse
    - until: {turn: 3, phase: shipment, faction: fremen}
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - expect:
        public: {queue.current: atreides}
  another use in the same phase:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}  # a battle that the Fremen would choose first
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: battle-order}
    - atreides semuta-drug: juice-of-sapho
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides juice-of-sapho: {mode: aggressor, scope: battle}
      refused: juice-of-sapho.reuse
  the next phase:
    - until: {phase: shipment, faction: emperor}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides done
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - atreides juice-of-sapho: {mode: first, scope: battle-order}
    - until: {prompt: fight}
    - expect:
        public: {prompt: {name: fight, factions: [atreides]}}
