title: The Kwisatz Haderach dies beside a Cheap Hero, and adds two again once revived
cites:
  - atreides.kwisatz-haderach.death: rulebook p17
  - atreides.kwisatz-haderach.revival: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [cheap-hero], guild: [lasgun], harkonnen: [shield, kulon]}
  treachery: [shield]
steps:
  - until: {turn: 3, phase: bidding, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - until: battle
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: cheap-hero, defense: shield, kwisatz-haderach: true}
  - guild plan: {leader: guild-rep, weapon: lasgun}
  - expect:
      atreides: {kwisatz-haderach: dead, dead-leaders: []}
  - until: {turn: 4, phase: revival, faction: atreides}
  - atreides revive: {leader: kwisatz-haderach}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: lady-jessica, kwisatz-haderach: true}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      atreides: {battle.winner: atreides, kwisatz-haderach: active}
