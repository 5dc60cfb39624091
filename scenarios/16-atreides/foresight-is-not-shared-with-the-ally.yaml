title: The Atreides' looks at the auction card and the spice deck are no alliance abilities
cites:
  - alliance.abilities: rulebook p12
  - atreides.see-auction-card: rulebook p17
  - atreides.see-spice-card: rulebook p17
start:
  game: basic
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud, red-chasm, old-gap]
    treachery: [lasgun]  # unsold on turn 1, and so on top again
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  they have an ally:
    - atreides ally: emperor
    - emperor ally: atreides
    - until: bidding
    - until: {prompt: bid}
      applies: [atreides.see-auction-card, alliance.abilities]
    - expect:
        atreides: {auction.card: lasgun}
        emperor: {auction.card: hidden}
    - until: shipment
    - until: {phase: shipment, faction: atreides}
      applies: [atreides.see-spice-card, alliance.abilities]
    - expect:
        atreides: {next-spice: old-gap}
        emperor: {next-spice: hidden}
  they have none:
    - until: {phase: shipment, faction: atreides}
      applies: [atreides.see-auction-card, atreides.see-spice-card]
      without: [alliance.abilities]
    - expect:
        atreides: {next-spice: old-gap}
