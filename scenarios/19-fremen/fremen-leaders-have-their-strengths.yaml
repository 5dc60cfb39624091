title: Each Fremen leader is worth its printed strength to the winner who kills it
cites:
  - fremen.leaders
  - battle.leader-bounty
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, fremen: 11}
  deal:
    hands: {harkonnen: [lasgun]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: sietch-tabr}  # 10 - 1 = 9 spice
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: sietch-tabr, against: fremen}
  - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
branches:
  Stilgar:
    - fremen plan: {leader: stilgar}
    - expect:
        harkonnen: {spice: 16}  # 9 + 7
  Chani:
    - fremen plan: {leader: chani}
    - expect:
        harkonnen: {spice: 15}  # 9 + 6
  Otheym:
    - fremen plan: {leader: otheym}
    - expect:
        harkonnen: {spice: 14}  # 9 + 5
  Shadout Mapes:
    - fremen plan: {leader: shadout-mapes}
    - expect:
        harkonnen: {spice: 12}  # 9 + 3
  Jamis:
    - fremen plan: {leader: jamis}
    - expect:
        harkonnen: {spice: 11}  # 9 + 2
