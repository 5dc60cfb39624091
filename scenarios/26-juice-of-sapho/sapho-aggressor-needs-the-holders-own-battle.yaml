title: Only a combatant in a chosen battle can become its aggressor
cites:
  - juice-of-sapho.aggressor: rulebook p10
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: battle, faction: richese}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    refused: [juice-of-sapho.aggressor, juice-of-sapho.scope]
  - richese fight: {in: arrakeen, against: atreides}
  - until: {prompt: plan}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    refused: juice-of-sapho.aggressor
  - richese plan: {leader: talis-balt}
  - atreides plan: {leader: thufir-hawat}
  - emperor fight: {in: habbanya-sietch, against: atreides}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    refused: juice-of-sapho.no-op-refused
  - expect:
      emperor: {hand: [truthtrance, juice-of-sapho]}
