title: With the rulings with-other-leaders and each-died-once, the Kwisatz Haderach waits while a leader has never died
cites:
  - atreides.kwisatz-haderach.revival: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  rulings: {kwisatz-haderach-revival: with-other-leaders, leader-revival-cycle: each-died-once}
  deal:
    hands: {atreides: [shield], guild: [lasgun]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
  - guild plan: {leader: guild-rep, weapon: lasgun}
  - until: {turn: 2, phase: revival, faction: atreides}
  - expect:
      atreides: {kwisatz-haderach: dead, dead-leaders: [duncan-idaho]}
  - atreides revive: {leader: kwisatz-haderach}
    refused: [atreides.kwisatz-haderach.revival, revival.leader-eligibility]
