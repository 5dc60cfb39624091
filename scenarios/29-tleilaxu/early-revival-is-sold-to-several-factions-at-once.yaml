title: The Tleilaxu may have an offer open to each of several factions, and sell to all of them in one phase
cites:
  - tleilaxu.early-revival: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu offer-revival: {leader: thufir-hawat, spice: 2}
  - tleilaxu offer-revival: {leader: hasimir-fenring, spice: 7}
  - until: {phase: revival, faction: atreides}
  - atreides revive: {leader: thufir-hawat}
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: hasimir-fenring}
  - expect:
      atreides: {spice: 8, dead-leaders: []}
      emperor: {spice: 0, dead-leaders: []}
      tleilaxu: {spice: 24}
