title: In Advanced, Amal takes half from its player's ally too, in the phase after their Nexus
cites:
  - amal.effect
  - amal.timing
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  hands: {emperor: [amal]}
  spice: [sihaya-ridge, red-chasm, shai-hulud]
steps:
  - until: {prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: charity
  - emperor amal
  - expect:
      emperor: {spice: 3}  # of 10 - 4
      atreides: {spice: 6}  # of 10 + 2
      fremen: {spice: 1}
