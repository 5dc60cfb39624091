title: The ally's discount halves the price of its forces, and not the price named for its leader
cites:
  - tleilaxu.early-revival: ix-tleilaxu p7
  - tleilaxu.ally.half-price: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-with-dead-meet-in-a-nexus.yaml
steps:
  - tleilaxu ally: atreides
  - atreides ally: tleilaxu
  - until: {phase: revival, faction: atreides}
  - atreides revive: {leader: thufir-hawat}  # an ally too needs an offer
    refused: [tleilaxu.early-revival, revival.leader-eligibility]
  - tleilaxu offer-revival: {leader: thufir-hawat, spice: 6}
  - atreides revive: {forces: 3, leader: thufir-hawat}
  - expect:
      atreides: {spice: 3, tanks: 7, dead-leaders: []}  # 10 - 1 - 6
      tleilaxu: {spice: 23}  # 15 + 7 + 1
