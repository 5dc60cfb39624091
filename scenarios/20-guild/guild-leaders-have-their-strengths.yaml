title: Each Guild leader is worth its printed strength to the winner who kills it
cites:
  - guild.leaders
  - battle.leader-bounty
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    hands: {harkonnen: [lasgun]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: guild}
  - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
branches:
  Staban Tuek:
    - guild plan: {leader: staban-tuek}
    - expect:
        harkonnen: {spice: 15}  # 10 + 5
  Master Bewt:
    - guild plan: {leader: master-bewt}
    - expect:
        harkonnen: {spice: 13}  # 10 + 3
  Esmar Tuek:
    - guild plan: {leader: esmar-tuek}
    - expect:
        harkonnen: {spice: 13}  # 10 + 3
  Soo-Soo Sook:
    - guild plan: {leader: soo-soo-sook}
    - expect:
        harkonnen: {spice: 12}  # 10 + 2
  Guild Rep:
    - guild plan: {leader: guild-rep}
    - expect:
        harkonnen: {spice: 11}  # 10 + 1
