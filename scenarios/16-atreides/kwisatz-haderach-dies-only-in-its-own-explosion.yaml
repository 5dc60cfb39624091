title: An explosion kills the Kwisatz Haderach only if it was in the plan
cites:
  - atreides.kwisatz-haderach.death: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [shield], guild: [lasgun]}
steps:
  - atreides ship: {forces: 2, to: tueks-sietch}  # Atreides 12 - 2 = 10 spice, Guild 6 + 2 = 8
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep, weapon: lasgun}
branches:
  in the plan:
    - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
    - expect:
        public: {factions.atreides: {kwisatz-haderach: dead, dead-leaders: [duncan-idaho]}}
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
      refused: [atreides.kwisatz-haderach.death, atreides.kwisatz-haderach.activation]
  left out:
    - atreides plan: {leader: duncan-idaho, defense: shield}
    - expect:
        atreides: {kwisatz-haderach: active, dead-leaders: [duncan-idaho]}
