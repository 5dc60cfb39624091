title: Truthtrance tells Face Dancers from traitors, and the Tleilaxu must answer truly about either
cites:
  - tleilaxu.no-traitors
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {emperor: [truthtrance]}
    traitors: {atreides: [burseg]}
    face-dancers: [bashar, caid, cheap-hero]
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  a face dancer is not a traitor:
    - emperor truthtrance: {ask: tleilaxu, whether: {traitor: bashar}}
    - tleilaxu answer: yes
      refused: [card.truthtrance, tleilaxu.no-traitors]
    - tleilaxu answer: no
    - expect:
        public: {truthtrance.answer: no}
  a face dancer that they hold:
    - emperor truthtrance: {ask: tleilaxu, whether: {face-dancer: bashar}}
    - tleilaxu answer: no
      refused: card.truthtrance
    - tleilaxu answer: yes
    - expect:
        emperor: {truthtrance.answer: yes, factions.tleilaxu: {face-dancers: hidden, revealed-face-dancers: []}}
  one that they do not hold:
    - emperor truthtrance: {ask: tleilaxu, whether: {face-dancer: hasimir-fenring}}
    - tleilaxu answer: yes
      refused: card.truthtrance
    - tleilaxu answer: no
  the cheap hero:
    - emperor truthtrance: {ask: tleilaxu, whether: {all: [{face-dancer: cheap-hero}, {not: {traitor: cheap-hero}}]}}
    - tleilaxu answer: no
      refused: card.truthtrance
    - tleilaxu answer: yes
  another faction has none, whatever it or the tleilaxu hold:
    - emperor truthtrance: {ask: atreides, whether: {any: [{face-dancer: burseg}, {face-dancer: bashar}]}}
    - atreides answer: yes
      refused: card.truthtrance
    - atreides answer: no
