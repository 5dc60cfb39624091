title: Under the ruling accept-and-defer a use that another ruling forbids is still refused
cites:
  - juice-of-sapho.started-turn-protected
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-while-pending: accept-and-defer, sapho-other-started-turn: between-turns-only, sapho-aggressor-deadline: before-plans}
branches:
  a turn that has started:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: sietch-tabr}
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - until: {prompt: answer}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.started-turn-protected
  a shipment that is declared:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: {prompt: cancel-richese-no-field}
    - emperor juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.started-turn-protected
  a plan that is sealed:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {phase: battle, faction: fremen}
    - fremen fight: {in: sietch-tabr, against: emperor}
    - fremen plan: {leader: otheym}
    - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
    - until: {prompt: answer}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
      refused: juice-of-sapho.aggressor.window
