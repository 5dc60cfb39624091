title: The Atreides foresee the top of a spice deck that has just been reshuffled
cites:
  - atreides.see-spice-card: rulebook p17
from: ../openings/spice-deck-has-one-card-left.yaml
deal:
  spice: [the-great-flat, old-gap, red-chasm]
steps:
  - until: {phase: shipment, faction: atreides}
  - expect:
      atreides: {next-spice: red-chasm}
      emperor: {next-spice: hidden}
