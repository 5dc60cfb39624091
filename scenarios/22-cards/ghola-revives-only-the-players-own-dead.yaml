title: Tleilaxu Ghola cannot revive a rival's leader or more forces than are dead
cites:
  - card.tleilaxu-ghola: revised-2.3 p37
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [tleilaxu-ghola, chaumas]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
  - guild plan: {leader: staban-tuek, dial: 2}
  - until: collection
  - harkonnen tleilaxu-ghola: {leader: staban-tuek}
    refused: card.tleilaxu-ghola
  - harkonnen tleilaxu-ghola: {forces: 5}
    refused: card.tleilaxu-ghola
  - harkonnen tleilaxu-ghola: {forces: 4}
  - expect:
      harkonnen: {tanks: 0, reserves: 10}
