title: Among Truthtrances a rival who recovers the card cannot take the place that it has secured
cites:
  - juice-of-sapho.reuse
  - juice-of-sapho.truthtrance: faq-2020 p8
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - fremen bid: 1
  - until: {phase: shipment, faction: fremen}
  - fremen truthtrance: {ask: richese, whether: {holds: snooper}}
  - emperor truthtrance: {ask: atreides, whether: {holds: karama}}
  - emperor juice-of-sapho: {mode: first, scope: truthtrance}
  - fremen semuta-drug: juice-of-sapho
branches:
  first is secured:
    - fremen juice-of-sapho: {mode: first, scope: truthtrance}
      refused: juice-of-sapho.reuse
  last is free, but the rival is last already:
    - fremen juice-of-sapho: {mode: last, scope: truthtrance}
      refused: juice-of-sapho.no-op-refused
  the card, and not storm order, decides who is answered first:
    - atreides answer: yes
      without: [card.truthtrance.priority]
    - expect:
        public: {prompt: {name: answer, factions: [richese]}}
