title: The Tleilaxu special Karama stops a revival of forces or a leader, free or paid, and leaves earlier ones and other factions' alone
cites:
  - tleilaxu.special-karama: faq-2020 p3
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  treachery: [karama]
steps:
  - until: {prompt: bid}
  - tleilaxu bid: 1  # 15 - 1 = 14 spice
  - until: {phase: revival, faction: atreides}
branches:
  free forces:
    - atreides revive: {forces: 2}
    - tleilaxu special-karama: {stop: atreides}
    - expect:
        atreides: {tanks: 10, reserves: 10, prompt: {name: revival, factions: [atreides]}}
        tleilaxu: {spice: 14, hand: []}
  a paid force, after two have come back:
    - atreides revive: {forces: 2}
    - skip: stop-revival
    - atreides revive: {forces: 1}
    - tleilaxu special-karama: {stop: atreides}
    - expect:
        atreides: {spice: 10, tanks: 8, reserves: 12}
        tleilaxu: {spice: 15}
  a leader:
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 4}
    - atreides revive: {leader: thufir-hawat}
    - tleilaxu special-karama: {stop: atreides}
    - expect:
        atreides: {spice: 10, dead-leaders: [thufir-hawat]}
        tleilaxu: {spice: 14}
  another faction, and the next turn:
    - atreides revive: {forces: 3}
    - tleilaxu special-karama: {stop: atreides}
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 1}
    - until: {turn: 3, phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - expect: {emperor: {tanks: 2}, atreides: {tanks: 7}}
