title: Truthtrances may be reordered in a battle, which changes neither the aggressor nor storm order
cites:
  - juice-of-sapho.truthtrance: faq-2020 p8
  - juice-of-sapho.storm-order-unchanged
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
  - emperor truthtrance: {ask: richese, whether: {holds: lasgun}}
  - emperor juice-of-sapho: {mode: first, scope: truthtrance}
  - until: {prompt: answer}
  - expect:
      public: {prompt.factions: [richese]}
  - richese answer: no
  - atreides answer: yes
  - fremen plan: {leader: otheym}
  - emperor plan: {leader: captain-aramsham}
  - expect:
      public: {battle.winner: fremen, order: [fremen, richese, emperor, atreides]}
