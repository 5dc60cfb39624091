title: Prescience closes the chance to play Residual Poison only once a leader has been disclosed
cites:
  - residual-poison.kill
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    blind: [thufir-hawat]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  the dial is disclosed:
    - atreides prescience: dial
    - emperor disclose: 0
    - emperor residual-poison
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
  the leader is asked but not yet disclosed:
    - atreides prescience: leader
    - emperor residual-poison
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
