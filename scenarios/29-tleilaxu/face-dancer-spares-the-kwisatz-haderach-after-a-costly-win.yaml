title: The Kwisatz Haderach neither stops a Face Dancer nor dies when the leader was killed or no force is left
cites:
  - face-dancers.kwisatz-haderach
from: ../openings/kwisatz-haderach-is-active-beside-the-tleilaxu.yaml
deal:
  hands: {tleilaxu: [crysknife]}
  face-dancers: [thufir-hawat, wykk, blin]
branches:
  the leader was killed:
    - atreides plan: {leader: thufir-hawat, dial: 1, kwisatz-haderach: true}
    - tleilaxu plan: {leader: blin, weapon: crysknife}
    - tleilaxu face-dance: {forces: 2}
    - expect:
        atreides: {dead-leaders: [thufir-hawat], kwisatz-haderach: active, board.carthag: {atreides: 0, tleilaxu: 2}}
  no force is left:
    - atreides plan: {leader: thufir-hawat, dial: 2, kwisatz-haderach: true}
    - tleilaxu plan: {leader: blin}
    - tleilaxu face-dance
    - expect:
        atreides: {dead-leaders: [thufir-hawat], kwisatz-haderach: active}
