title: An ally without spice cannot have the Tleilaxu pay for its revival
cites:
  - tleilaxu.ally.pays-itself: faq-2020 p6
from: ../openings/tleilaxu-and-three-rivals-with-dead-meet-in-a-nexus.yaml
steps:
  - tleilaxu ally: atreides
  - atreides ally: tleilaxu
  - until: {phase: bidding, faction: atreides}
branches:
  with no spice:
    - atreides bid: 10
    - until: {phase: revival, faction: atreides}
    - tleilaxu permit: {spice: 5}
    - atreides revive: {forces: 3}
      refused: tleilaxu.ally.pays-itself
    - tleilaxu revive-ally: {forces: 1}
      refused: [tleilaxu.ally.pays-itself, emperor.ally.revival]
  with just the half price:
    - atreides bid: 9
    - until: {phase: revival, faction: atreides}
    - tleilaxu permit: {spice: 5}
    - atreides revive: {forces: 3}
    - expect:
        atreides: {spice: 0, tanks: 7}
        tleilaxu: {spice: 17}
