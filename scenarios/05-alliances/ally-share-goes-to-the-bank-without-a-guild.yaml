title: Without the Guild both shares of a shipment go to the bank
cites:
  - alliance.fund-shipment-payee: faq-2020 p2
  - players.absent-factions: faq-2020 p2
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: atreides}
  - harkonnen permit: {spice: 2}
  - atreides ship: {forces: 5, to: arrakeen, ally: 2}
  - expect:
      atreides: {spice: 7}
      harkonnen: {spice: 8}
      emperor: {spice: 10}
