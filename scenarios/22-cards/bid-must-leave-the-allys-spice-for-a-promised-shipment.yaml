title: A bid may not use up the ally's spice on which a promised shipment counts
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {atreides: 8, guild: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [truthtrance]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
  - until: {phase: bidding, faction: atreides}
  - guild permit: {spice: 5}
  - harkonnen truthtrance: {ask: atreides, whether: {will-ship-to: sietch-tabr}}
  - atreides answer: yes
  - atreides bid: 15  # their own 10 and all 5 of the Guild's
    refused: card.truthtrance.binding
  - atreides bid: 14
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - expect:
      public: {board.sietch-tabr.atreides: 1}
