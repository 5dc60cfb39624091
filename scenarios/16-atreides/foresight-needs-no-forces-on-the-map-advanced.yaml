title: The Atreides foresee both kinds of card with no forces on the map (Advanced)
cites:
  - atreides.see-spice-card: rulebook p17
  - atreides.see-auction-card: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, emperor: 11}
  deal:
    spice: [red-chasm, sihaya-ridge, hagga-basin, funeral-plain, old-gap]
    treachery: [lasgun]
steps:
  - until: {phase: shipment, faction: atreides}
  # The second storm kills all ten.
  - atreides move: {forces: 10, from: arrakeen, to: cielago-north@2}
  - until: {turn: 2, prompt: bid}
  - expect:
      atreides: {tanks: 10, board.arrakeen.atreides: 0, auction.card: lasgun}
      emperor: {auction.card: hidden}
  - until: {phase: shipment, faction: atreides}
  - expect:
      atreides: {next-spice: old-gap}
      emperor: {next-spice: hidden}
