title: A Karama halves a shipment in a game without the Guild, to any kind of territory, and an ally may pay a part
cites:
  - karama.shipment: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, fremen: 14}
  turns: 2
  deal:
    hands: {emperor: [karama]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor karama: {ship: emperor}
branches:
  one force to a stronghold:
    - emperor ship: {forces: 1, to: arrakeen}
    - expect:
        emperor: {spice: 9}
  the Polar Sink:
    - emperor ship: {forces: 5, to: polar-sink}
    - expect:
        emperor: {spice: 5}
  with the ally's help:
    - harkonnen permit: {spice: 3}
    - emperor ship: {forces: 7, to: old-gap@10, ally: 3}
    - expect:
        emperor: {spice: 6}
        harkonnen: {spice: 7}
