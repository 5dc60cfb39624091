title: Each Atreides leader is worth its strength when killed
cites:
  - atreides.leaders
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {guild: [lasgun]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep, weapon: lasgun}
branches:
  Thufir Hawat:
    - atreides plan: {leader: thufir-hawat}
    - expect:
        guild: {spice: 14}
  Lady Jessica:
    - atreides plan: {leader: lady-jessica}
    - expect:
        guild: {spice: 14}
  Gurney Halleck:
    - atreides plan: {leader: gurney-halleck}
    - expect:
        guild: {spice: 13}
  Duncan Idaho:
    - atreides plan: {leader: duncan-idaho}
    - expect:
        guild: {spice: 11}
  Doctor Yueh:
    - atreides plan: {leader: dr-wellington-yueh}
    - expect:
        guild: {spice: 10}
