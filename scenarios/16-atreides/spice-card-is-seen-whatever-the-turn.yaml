title: The Atreides see the top spice card on the last turn, with no spice, under the storm and after a Nexus
cites:
  - atreides.see-spice-card: rulebook p17
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  turns: 3
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, old-gap, red-chasm]
steps:
  - until: storm
branches:
  no spice:
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 10
    - until: {prompt: shipment}
    - expect:
        atreides: {spice: 0, next-spice: shai-hulud}
  the storm over Arrakeen, and last to ship:
    - atreides dial: 9
    - emperor dial: 0
    - until: {prompt: shipment}
    - expect:
        atreides: {storm: 10, next-spice: shai-hulud}
        harkonnen: {next-spice: hidden}
  after a Nexus, and on the last turn:
    - until: {turn: 2, prompt: nexus}
    - until: {prompt: shipment}
    - expect:
        atreides: {next-spice: old-gap}
    - until: {turn: 3, prompt: shipment}
    - expect:
        atreides: {next-spice: red-chasm}
