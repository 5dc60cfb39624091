title: Revealed Face Dancers lie face up from turn to turn, and are neither replaced nor exchanged while one is unrevealed
cites:
  - face-dancers.revealed-stay
  - face-dancers.exchange
from: ../openings/two-face-dancers-are-revealed.yaml
deal:
  hands: {emperor: [truthtrance]}
  face-dancers: [zoal]
steps:
  - guild plan: {leader: master-bewt}
  - until: mentat
branches:
  into the next turn:
    - until: {turn: 2, phase: spice-blow}
    - expect:
        tleilaxu: {face-dancers: [staban-tuek]}
        emperor: {factions.tleilaxu: {face-dancers: hidden, revealed-face-dancers: [thufir-hawat, feyd-rautha]}}
        public: {factions.tleilaxu.revealed-face-dancers: [thufir-hawat, feyd-rautha]}
  a revealed one is not exchanged:
    - tleilaxu exchange-face-dancer: thufir-hawat
      refused: [face-dancers.exchange, face-dancers.revealed-stay]
  exchanging the last one brings no new set:
    - tleilaxu exchange-face-dancer: staban-tuek
    - expect:
        tleilaxu: {face-dancers: [zoal], revealed-face-dancers: [thufir-hawat, feyd-rautha]}
  truthtrance does not count a revealed one:
    - emperor truthtrance: {ask: tleilaxu, whether: {face-dancer: thufir-hawat}}
    - tleilaxu answer: yes
      refused: card.truthtrance
    - tleilaxu answer: no
