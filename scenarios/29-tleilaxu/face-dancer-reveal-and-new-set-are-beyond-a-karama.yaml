title: No Karama stops the reveal of a Face Dancer, its effects or the new set that follows
cites:
  - tleilaxu.karama.face-dancers: ix-tleilaxu p12
from: ../openings/two-face-dancers-are-revealed.yaml
deal:
  hands: {guild: [karama]}
  face-dancers: [zoal, wykk, blin]
steps:
  - guild plan: {leader: staban-tuek}
  - until: {prompt: face-dance}
  - guild karama: {cancel: tleilaxu-face-dancer}
    refused: tleilaxu.karama.face-dancers
  - tleilaxu face-dance: {forces: 5}
  - guild karama: {cancel: tleilaxu-face-dancer}
    refused: tleilaxu.karama.face-dancers
  - expect:
      guild: {hand: [karama], dead-leaders: [staban-tuek], board.tueks-sietch: {guild: 0, tleilaxu: 5}}
      tleilaxu: {face-dancers: [zoal, wykk, blin]}
