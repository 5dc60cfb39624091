title: A Karama shipment by the Guild or its ally costs half, not a quarter, and the Guild gets none of it
cites:
  - karama.shipment: faq-2020 p7
start:
  game: basic
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
branches:
  the ally:
    - until: {phase: shipment, faction: atreides}
    - emperor karama: {ship: atreides}
    - atreides ship: {forces: 8, to: carthag}
    - expect:
        atreides: {spice: 6}
        guild: {spice: 5}
  the Guild:
    - until: {phase: shipment, faction: guild}
    - emperor karama: {ship: guild}
    - guild ship: {forces: 4, to: polar-sink}
    - expect:
        guild: {spice: 1}
