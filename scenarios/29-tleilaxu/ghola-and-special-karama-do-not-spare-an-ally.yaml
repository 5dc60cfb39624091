title: The Tleilaxu take an ally's dead leader as a ghola and stop its revival as they would a rival's
cites:
  - tleilaxu.gholas.revive
  - tleilaxu.gholas.owner
  - tleilaxu.special-karama: faq-2020 p3
  - tleilaxu.karama.ghola: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  hands: {harkonnen: [karama]}
  treachery: [karama]
  spice: [broken-land, red-chasm, shai-hulud]
steps:
  - until: {prompt: nexus}
  - tleilaxu ally: harkonnen
  - harkonnen ally: tleilaxu
  - until: {prompt: bid}
  - tleilaxu bid: 1  # 15 - 1 = 14 spice
  - until: {phase: revival, faction: tleilaxu}
branches:
  the ghola is lost to the ally:
    - tleilaxu revive: {leader: piter-de-vries}
    - expect:
        tleilaxu: {spice: 12, gholas: [piter-de-vries]}
        harkonnen: {spice: 13, dead-leaders: []}
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: {leader: piter-de-vries}
      refused: tleilaxu.gholas.owner
  the ally's Karama stops the ghola:
    - tleilaxu revive: {leader: piter-de-vries}
    - harkonnen karama: {cancel: ghola}
    - expect:
        tleilaxu: {spice: 14, gholas: []}
  the ally's revival is stopped:
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: {forces: 3}
    - tleilaxu special-karama: {stop: harkonnen}
    - expect:
        harkonnen: {spice: 13, tanks: 6}
        tleilaxu: {spice: 14, hand: []}
