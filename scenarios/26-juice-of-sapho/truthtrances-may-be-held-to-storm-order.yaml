title: Under the ruling storm-order-only the card cannot reorder two Truthtrances
cites:
  - juice-of-sapho.truthtrance: faq-2020 p8
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-truthtrance-order: storm-order-only}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
  - emperor truthtrance: {ask: richese, whether: {holds: lasgun}}
  - emperor juice-of-sapho: {mode: first, scope: truthtrance}
    refused: juice-of-sapho.truthtrance
  - expect:
      public: {prompt: {name: answer, factions: [atreides]}}
