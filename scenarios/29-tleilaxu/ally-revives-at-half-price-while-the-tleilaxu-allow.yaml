title: The Tleilaxu's ally, and nobody else, pays them half price for as long as they allow it
cites:
  - tleilaxu.ally.half-price: ix-tleilaxu p7
  - tleilaxu.ally.pays-itself: faq-2020 p6
  - tleilaxu.revival.out-of-turn
from: ../openings/tleilaxu-and-three-rivals-with-dead-meet-in-a-nexus.yaml
steps:
  - tleilaxu ally: atreides
  - atreides ally: tleilaxu
  - until: {phase: revival, faction: atreides}
branches:
  allowed from the start, within the usual limit:
    - atreides revive: {forces: 4}
      refused: revival.force-limit
    - atreides revive: {forces: 3}
    - expect:
        atreides: {spice: 9, tanks: 7}
        tleilaxu: {spice: 17}  # 15 + 1, and 1 for the free revival
  withheld:
    - tleilaxu permit: {revival-discount: false}
    - atreides revive: {forces: 3}
    - expect:
        atreides: {spice: 8}
        tleilaxu: {spice: 18}
  withheld, then allowed for the fourth and fifth:
    - tleilaxu permit: {revival-discount: false}
    - atreides revive: {forces: 3}
    - tleilaxu permit: {revival-discount: true}
    - tleilaxu raise-limit: atreides
    - atreides revive: {forces: 2}
    - expect:
        atreides: {spice: 6, tanks: 5}  # 10 - 2 - 2
        tleilaxu: {spice: 20}
  the ally cannot allow it itself:
    - tleilaxu permit: {revival-discount: false}
    - atreides permit: {revival-discount: true}
      refused: tleilaxu.ally.half-price
  a rival pays in full:
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 3}
    - expect: {emperor: {spice: 3}}
