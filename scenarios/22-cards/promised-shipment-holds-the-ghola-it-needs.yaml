title: A Ghola that is the only source of forces for a promised shipment cannot revive a leader, and must be played
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [tleilaxu-ghola], harkonnen: [truthtrance, chaumas]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 10, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - harkonnen truthtrance: {ask: atreides, whether: {will-ship-to: sietch-tabr}}
  - atreides answer: yes  # Arrakeen has paid them 2 spice
  - atreides tleilaxu-ghola: {leader: duncan-idaho}
    refused: card.truthtrance.binding
  - atreides done:
    refused: card.truthtrance.binding
  - atreides tleilaxu-ghola: {forces: 1}
  - atreides ship: {forces: 1, to: sietch-tabr}
