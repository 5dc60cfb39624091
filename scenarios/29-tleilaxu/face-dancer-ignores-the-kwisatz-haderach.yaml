title: The Kwisatz Haderach does not guard a leader or a Cheap Hero from a Face Dancer, and does not die with it
cites:
  - face-dancers.kwisatz-haderach
from: ../openings/kwisatz-haderach-is-active-beside-the-tleilaxu.yaml
deal:
  hands: {atreides: [cheap-hero]}
  face-dancers: [thufir-hawat, cheap-hero, blin]
steps:
  - tleilaxu plan: {leader: blin}
branches:
  a leader:
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - tleilaxu face-dance: {forces: 4}
    - expect:
        atreides: {dead-leaders: [thufir-hawat], kwisatz-haderach: active, board.carthag: {atreides: 0, tleilaxu: 4}}
  a cheap hero:
    - atreides plan: {leader: cheap-hero, kwisatz-haderach: true}
    - tleilaxu face-dance: {forces: 4}
    - expect:
        atreides: {dead-leaders: [], kwisatz-haderach: active, board.carthag: {atreides: 0, tleilaxu: 4}}
