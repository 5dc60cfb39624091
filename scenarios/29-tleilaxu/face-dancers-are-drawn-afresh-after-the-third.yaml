title: Once the third Face Dancer has done its work three are drawn in private, among which the same cards may come again
cites:
  - face-dancers.new-set
from: ../openings/two-face-dancers-are-revealed.yaml
deal:
  face-dancers: [staban-tuek, zoal, thufir-hawat, wykk]
steps:
  - guild plan: {leader: staban-tuek}
  - tleilaxu face-dance: {forces: 5}
branches:
  at once:
    - expect:
        tleilaxu: {phase: collection, face-dancers: [staban-tuek, zoal, thufir-hawat]}
        guild: {dead-leaders: [staban-tuek], board.tueks-sietch: {guild: 0, tleilaxu: 5}}
        atreides: {factions.tleilaxu: {face-dancers: hidden, revealed-face-dancers: []}}
  and one may be exchanged that turn:
    - tleilaxu exchange-face-dancer: zoal
    - expect:
        tleilaxu: {face-dancers: [staban-tuek, wykk, thufir-hawat]}
