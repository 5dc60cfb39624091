title: A faction with no spice and no reserves that has promised a shipment must claim charity and revive for it
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [shield], harkonnen: [truthtrance]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 10, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 2, phase: charity, faction: atreides}
  - harkonnen truthtrance: {ask: atreides, whether: {will-ship-to: sietch-tabr}}
  - atreides answer: yes
  - atreides done:
    refused: card.truthtrance.binding
  - atreides claim-charity
  - until: {phase: revival, faction: atreides}
  - atreides done:
    refused: card.truthtrance.binding
  - atreides revive: {forces: 1}
  - atreides done
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - expect:
      atreides: {reserves: 0, board.sietch-tabr.atreides: 1}
