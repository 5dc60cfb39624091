title: The defender may play Residual Poison, on a leader who has fought in this territory too, and nobody is paid
cites:
  - residual-poison.kill
  - residual-poison.available
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    blind: [hasimir-fenring]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - richese bid: 1  # Richese has 4 spice, the Emperor 11
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: imperial-basin@10}
branches:
  before the leader has fought:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: imperial-basin, against: richese}
    - richese residual-poison
    - expect:
        richese: {spice: 2}
        emperor: {spice: 9, dead-leaders: [hasimir-fenring]}
  after it has won here:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: imperial-basin, against: atreides}
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: duncan-idaho}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: imperial-basin, against: richese}
    - richese residual-poison
    - emperor plan: {leader: hasimir-fenring}
      refused: battle.leader-required
    - expect:
        richese: {spice: 2}
        emperor: {spice: 9, dead-leaders: [hasimir-fenring]}
