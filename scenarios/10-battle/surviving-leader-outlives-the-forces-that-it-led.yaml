title: A surviving leader goes home, and is not lost when the storm or a worm later takes the forces that it led
cites:
  - battle.surviving-leaders: rulebook p11
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  a worm:
    - atreides ship: {forces: 2, to: red-chasm}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: red-chasm}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: red-chasm, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu}
    - until: {turn: 2, prompt: nexus}
    - expect:
        atreides: {tanks: 2, dead-leaders: []}
        harkonnen: {tanks: 1, dead-leaders: []}
  the storm:
    - atreides ship: {forces: 2, to: meridian@2}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: meridian@2}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: meridian, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu}
    - until: {turn: 2, prompt: nexus}
    - expect:
        atreides: {tanks: 2, dead-leaders: []}
        harkonnen: {tanks: 1, dead-leaders: []}
