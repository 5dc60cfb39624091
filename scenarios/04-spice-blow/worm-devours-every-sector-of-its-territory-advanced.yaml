title: A worm takes the spice and the forces in every sector of its territory, and nothing next door (Advanced)
cites:
  - spice-blow.worm-location: rulebook p8
  - spice-blow.worm-devours: rulebook p8
  - spice-blow.worm-redraw: rulebook p8
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
  deal:
    spice: [south-mesa, old-gap, hagga-basin, shai-hulud, red-chasm]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 3, elite: 1}, to: old-gap@9}
  - emperor move: {forces: 2, from: old-gap@9, to: old-gap@11}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: basin}
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {board.old-gap.spice: 6}
  - until: {prompt: nexus}
  - expect:
      public:
        board.old-gap: {emperor: 0, spice: 0}
        factions.emperor.tanks: {regular: 3, elite: 1}
        board.basin.atreides: 2
        board.arrakeen.atreides: 8
        board.red-chasm.spice: 8
        discards: {spice-b: red-chasm, spice-cards: [south-mesa, old-gap, hagga-basin, shai-hulud, red-chasm]}
        board.hagga-basin.spice: 6
      emperor: {spice: 2}  # 10 - 8
