title: Under the ruling accept-and-defer two uses that wait behind the same business take effect in the order in which they were made
cites:
  - juice-of-sapho.clean-boundary
  - juice-of-sapho.reuse
from: ../openings/sapho-and-semuta-drug-are-in-rival-hands.yaml
rulings: {sapho-while-pending: accept-and-defer}
steps:
  - fremen truthtrance: {ask: atreides, whether: {holds: karama}}
  - until: {prompt: answer}
branches:
  a last and a first:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - until: {prompt: answer}
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - atreides answer: yes
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [fremen, richese, emperor]}}
  two firsts:
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - until: {prompt: answer}
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - atreides answer: yes
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [emperor, fremen, richese]}}
