title: Sandtrout on pile B ends an alliance made at the Nexus of pile A in the same phase
cites:
  - sandtrout.ends-alliances: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
rulings: {double-blow-nexus: per-pile}
deal:
  spice: [sihaya-ridge, red-chasm, shai-hulud, hagga-basin, sandtrout, broken-land]
steps:
  - until: {prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: charity
  - expect:
      public: {sandtrout: waiting, factions.emperor.ally: none}
