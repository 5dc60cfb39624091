title: The Harkonnen see neither auction card nor spice card through their Atreides ally, who gets no free card (Advanced)
cites:
  - alliance.abilities: rulebook p12
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
deal:
  hands: {atreides: [kulon]}
  treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: atreides}
  - expect:
      atreides: {auction.card: lasgun}
      harkonnen: {auction.card: hidden, factions.atreides.hand: hidden, factions.atreides.spice: hidden}
  - atreides bid: 1
  - harkonnen pass
  - guild pass
  - emperor pass
  - expect:
      atreides: {hand: [kulon, lasgun]}
  - until: {phase: shipment, faction: atreides}
  - expect:
      harkonnen: {next-spice: hidden}
