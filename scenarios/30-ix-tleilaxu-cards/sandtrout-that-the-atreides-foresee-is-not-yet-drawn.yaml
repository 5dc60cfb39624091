title: The Atreides alone foresee Sandtrout, which does nothing until it is drawn, and so is too late for a Thumper
cites:
  - thumper.no-card
  - sandtrout.waits
  - atreides.see-spice-card: rulebook p17
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {atreides: [thumper]}
    spice: [old-gap, sandtrout, hagga-basin]
steps:
  - until: {phase: shipment, faction: atreides}
  - expect:
      atreides: {next-spice: sandtrout, sandtrout: none}
      emperor: {next-spice: hidden, sandtrout: none}
  - until: {turn: 2, phase: spice-blow}
  - atreides thumper
  - expect:
      public: {prompt.name: nexus, sandtrout: waiting, board.old-gap.spice: 0, board.hagga-basin.spice: 6}
