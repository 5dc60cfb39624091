title: A Karama keeps the Tleilaxu from one ghola for the turn, and one against their price makes a ghola cost its strength
cites:
  - tleilaxu.karama.ghola: ix-tleilaxu p12
  - tleilaxu.karama.price: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  hands: {harkonnen: [karama]}
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: thufir-hawat}
branches:
  not that leader, but two others:
    - harkonnen karama: {cancel: ghola}
    - expect:
        tleilaxu: {spice: 15, gholas: []}
        atreides: {dead-leaders: [thufir-hawat], face-down-leaders: []}
    - tleilaxu revive: {leader: thufir-hawat}
      refused: tleilaxu.karama.ghola
    - tleilaxu revive: {leader: hasimir-fenring}
    - tleilaxu revive: {leader: piter-de-vries}
    - expect: {tleilaxu: {spice: 10, gholas: [hasimir-fenring, piter-de-vries]}}
  its owner may still buy it back:
    - harkonnen karama: {cancel: ghola}
    - until: {phase: revival, faction: atreides}
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 1}
    - atreides revive: {leader: thufir-hawat}
    - expect: {atreides: {spice: 9, dead-leaders: []}}
  that leader on the next turn:
    - harkonnen karama: {cancel: ghola}
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {leader: thufir-hawat}
    - expect: {tleilaxu: {spice: 12, gholas: [thufir-hawat]}}
  the price is cancelled instead:
    - harkonnen karama: {cancel: tleilaxu-price}
    - tleilaxu revive: {leader: thufir-hawat}
    - expect: {tleilaxu: {spice: 10, gholas: [thufir-hawat]}}
