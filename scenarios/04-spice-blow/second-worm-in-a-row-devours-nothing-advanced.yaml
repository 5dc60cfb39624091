title: Worms in a row strike one territory between them and bring a single Nexus (Advanced)
cites:
  - spice-blow.consecutive-worms: rulebook p8
  - spice-blow.worm-redraw: rulebook p8
  - spice-blow.double-nexus: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
  deal:
    spice: [south-mesa, old-gap, hagga-basin, shai-hulud, shai-hulud, shai-hulud, red-chasm]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: old-gap@9}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 3, from: arrakeen, to: hagga-basin@12}
  - until: {turn: 2, prompt: nexus}
  - expect:
      public:
        board.old-gap.emperor: 0
        board.hagga-basin.atreides: 3
        board.red-chasm.spice: 8
        discards.spice-cards: [south-mesa, old-gap, hagga-basin, shai-hulud, shai-hulud, shai-hulud, red-chasm]
  - emperor done
  - atreides done
  - expect:
      public: {phase: charity, board.hagga-basin.atreides: 3, board.red-chasm.spice: 8}
