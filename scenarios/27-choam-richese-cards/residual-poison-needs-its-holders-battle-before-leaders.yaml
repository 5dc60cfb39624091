title: Residual Poison is played in its holder's own battle, before either side commits a leader
cites:
  - residual-poison.kill
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, atreides: 14, richese: 17}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: habbanya-sietch}
  - emperor residual-poison:
    refused: residual-poison.kill
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: habbanya-sietch, against: richese}
  - emperor residual-poison:
    refused: residual-poison.kill
  - harkonnen plan: {leader: feyd-rautha}
  - richese plan: {leader: talis-balt}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  not without the card:
    - atreides residual-poison:
      refused: residual-poison.kill
  not after the opponent's plan:
    - atreides plan: {leader: thufir-hawat}
    - emperor residual-poison:
      refused: residual-poison.kill
  not after its own plan:
    - emperor plan: {leader: bashar}
    - emperor residual-poison:
      refused: residual-poison.kill
  not after a leader is disclosed:
    - atreides prescience: leader
    - emperor disclose: bashar
    - emperor residual-poison:
      refused: residual-poison.kill
