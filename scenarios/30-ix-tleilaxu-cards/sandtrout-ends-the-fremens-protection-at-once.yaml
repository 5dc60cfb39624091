title: A worm that follows Sandtrout in the same blow devours the faction that was the Fremen's ally
cites:
  - sandtrout.ends-alliances: ix-tleilaxu p11
  - sandtrout.second-worm: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  spice: [sihaya-ridge, shai-hulud, old-gap, sandtrout, shai-hulud, shai-hulud, hagga-basin]
steps:
  - until: {prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {turn: 3, prompt: nexus}
  - expect:
      emperor: {ally: none, tanks: 2}
