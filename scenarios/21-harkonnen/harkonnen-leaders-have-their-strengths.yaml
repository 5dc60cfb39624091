title: Each Harkonnen leader is worth its strength when killed
cites:
  - harkonnen.leaders
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {guild: [lasgun]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep, weapon: lasgun}
branches:
  Feyd-Rautha:
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        guild: {spice: 15}
  Beast Rabban:
    - harkonnen plan: {leader: beast-rabban}
    - expect:
        guild: {spice: 13}
  Piter de Vries:
    - harkonnen plan: {leader: piter-de-vries}
    - expect:
        guild: {spice: 12}
  Captain Nefud:
    - harkonnen plan: {leader: captain-iakin-nefud}
    - expect:
        guild: {spice: 11}
  Umman Kudu:
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        guild: {spice: 10}
