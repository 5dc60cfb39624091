title: An advisor in Arrakeen gives no ornithopters
cites:
  - bene-gesserit.advisors.no-benefits: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: polar-sink}
  - bene-gesserit move: {forces: 1, from: polar-sink, to: shield-wall@8}
    refused: [movement.on-foot, bene-gesserit.advisors.no-benefits]
  - bene-gesserit move: {forces: 1, from: polar-sink, to: false-wall-east@8}
  - expect:
      public: {board.false-wall-east.bene-gesserit: 1}
