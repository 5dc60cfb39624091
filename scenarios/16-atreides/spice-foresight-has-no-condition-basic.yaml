title: The Atreides foresee the spice card when poor, under the storm, and on the last turn (Basic)
cites:
  - atreides.see-spice-card: rulebook p17
start:
  game: basic
  factions: {atreides: 8, emperor: 11, fremen: 14}
  turns: 1
  deal:
    spice: [red-chasm, old-gap]
branches:
  on the last turn:
    - until: {phase: shipment, faction: atreides}
    - expect:
        atreides: {next-spice: old-gap}
        fremen: {next-spice: hidden}
  with no spice:
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 10
    - until: {phase: shipment, faction: atreides}
    - expect:
        atreides: {spice: 0, next-spice: old-gap}
  with the storm over Arrakeen:
    - until: storm
    - atreides dial: 9
    - fremen dial: 0
    - until: {phase: shipment, faction: emperor}
    - expect:
        atreides: {storm: 10, next-spice: old-gap}
  still known after their own turn:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
    - until: mentat
    - expect:
        atreides: {next-spice: old-gap}
