title: On the turn after a Nexus, Thumper devours as any worm does, and brings another Nexus
cites:
  - thumper.effect: faq-2020 p8
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  hands: {emperor: [thumper]}
  spice: [sihaya-ridge, shai-hulud, old-gap, hagga-basin]
steps:
  - until: {prompt: nexus}
branches:
  its player's own forces:
    - until: {turn: 3, phase: spice-blow}
    - emperor thumper
    - expect:
        emperor: {prompt.name: nexus, tanks: 2, board.old-gap.spice: 0}
  an alliance may be broken at its Nexus:
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {turn: 3, phase: spice-blow}
    - emperor thumper
    - until: {prompt: nexus}
    - atreides break-alliance
    - until: charity
    - expect:
        emperor: {ally: none, tanks: 2}
  the Fremen's ally is spared:
    - emperor ally: fremen
    - fremen ally: emperor
    - until: {turn: 3, phase: spice-blow}
    - emperor thumper
    - expect:
        emperor: {prompt.name: nexus, tanks: 0, board.old-gap: {emperor: 2, spice: 0}}
