title: Against a Cheap Hero with the Kwisatz Haderach Zoal is 0, and so is the spice for him
cites:
  - tleilaxu.zoal.strength
  - tleilaxu.zoal.bounty
from: ../openings/kwisatz-haderach-is-active-beside-the-tleilaxu.yaml
deal:
  hands: {atreides: [cheap-hero]}
  traitors: {atreides: [zoal]}
  face-dancers: [cheap-hero]
steps:
  - atreides plan: {leader: cheap-hero, kwisatz-haderach: true}
branches:
  a dial of 2 ties:
    - tleilaxu plan: {leader: zoal, dial: 2}
    - expect: {public: {battle.winner: atreides}}
  a dial of 2.5 wins:
    - tleilaxu plan: {leader: zoal, dial: 2.5}
    - expect: {public: {battle.winner: tleilaxu}}
  he is a traitor, and the hero a Face Dancer:
    - tleilaxu plan: {leader: zoal, dial: 2.5}
    - atreides call-traitor
    - tleilaxu face-dance: {forces: 4}
    - expect:
        atreides: {spice: 6, kwisatz-haderach: active, board.carthag: {atreides: 0, tleilaxu: 4}}
        tleilaxu: {dead-leaders: [zoal]}
