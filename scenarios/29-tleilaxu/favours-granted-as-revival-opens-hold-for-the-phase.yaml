title: A limit raised or a price named at the start of Revival holds for that phase
cites:
  - tleilaxu.limit.raise: ix-tleilaxu p7
  - tleilaxu.early-revival: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
steps:
  - until: revival
branches:
  limit:
    - tleilaxu raise-limit: atreides
    - expect: {public: {factions.atreides.revival-limit: 5}}
    - until: {phase: revival, faction: atreides}
    - atreides revive: {forces: 5}
    - expect: {atreides: {tanks: 5}}
  offer:
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 2}
    - expect: {atreides: {revival-offer: {leader: thufir-hawat, spice: 2}}}
    - until: {phase: revival, faction: atreides}
    - atreides revive: {leader: thufir-hawat, forces: 1}
    - expect: {atreides: {dead-leaders: []}}
