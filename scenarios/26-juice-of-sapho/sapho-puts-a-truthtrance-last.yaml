title: The earlier of two declarers may have its question asked last
cites:
  - juice-of-sapho.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [truthtrance], atreides: [truthtrance], richese: [snooper]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor truthtrance: {ask: richese, whether: {holds: snooper}}
  - atreides truthtrance: {ask: emperor, whether: {holds: lasgun}}
  - emperor juice-of-sapho: {mode: first, scope: truthtrance}
    refused: juice-of-sapho.no-op-refused
  - emperor juice-of-sapho: {mode: last, scope: truthtrance}
  - until: {prompt: answer}
  - expect:
      public: {prompt.name: answer, prompt.factions: [emperor]}
  - emperor answer: no
  - richese answer: yes
  - expect:
      public: {truthtrance: {asker: emperor, asked: richese, answer: yes}}
