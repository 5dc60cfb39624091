title: The special Karama takes three forces at most, and adds them to the usual three
cites:
  - emperor.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 7, to: carthag}
  - harkonnen bribe: {to: emperor, spice: 1}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 2, phase: revival, faction: emperor}
  - emperor special-karama: {forces: 4}
    refused: emperor.special-karama
  - emperor special-karama: {leader: bashar}  # he is alive
    refused: emperor.special-karama
branches:
  the card first:
    - emperor special-karama: {forces: 3}
    - emperor revive: {forces: 3}
    - expect:
        emperor: {tanks: 1, spice: 0}  # 10 - 7 + 1 - 4
  the card second:
    - emperor revive: {forces: 3}
    - emperor special-karama: {forces: 3}
    - expect:
        emperor: {tanks: 1, spice: 0}
