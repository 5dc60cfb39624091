title: A Karama played for a shipment does nothing for a cross-shipment (Basic)
cites:
  - guild.ally.shipping: rulebook p19
  - karama.shipment: faq-2020 p7
start:
  game: basic
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {atreides: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides karama: {ship: atreides}
branches:
  from reserves:
    - atreides ship: {forces: 4, to: habbanya-sietch}
    - expect:
        guild: {spice: 5}
  across the map:
    - atreides ship: {forces: 4, from: arrakeen, to: habbanya-sietch}
    - expect:
        guild: {spice: 7}
