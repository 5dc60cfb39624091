title: Of two Truthtrances declared together, the holder may have its own asked first
cites:
  - juice-of-sapho.truthtrance: faq-2020 p8
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
  - emperor truthtrance: {ask: richese, whether: {holds: lasgun}}
branches:
  in storm order:
    - emperor juice-of-sapho: {mode: last, scope: truthtrance}
      refused: juice-of-sapho.no-op-refused
    - until: {prompt: answer}
    - expect:
        public: {prompt.name: answer, prompt.factions: [atreides]}
  first:
    - emperor juice-of-sapho: {mode: first, scope: truthtrance}
    - until: {prompt: answer}
    - expect:
        public: {prompt.name: answer, prompt.factions: [richese]}
    - richese answer: no
    - expect:
        public: {prompt.name: answer, prompt.factions: [atreides]}
    - atreides answer: yes
    - expect:
        public: {truthtrance: {asker: fremen, asked: atreides, answer: yes}, queue: {done: [], current: fremen, waiting: [richese, emperor, atreides]}}
        emperor: {hand: []}
  not after the first answer:
    - atreides answer: yes
    - emperor juice-of-sapho: {mode: first, scope: truthtrance}
      refused: [juice-of-sapho.truthtrance, juice-of-sapho.no-op-refused, juice-of-sapho.scope]
