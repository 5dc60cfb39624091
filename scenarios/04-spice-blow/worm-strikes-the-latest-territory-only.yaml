title: A worm appears where the top discard says, not where spice blew earlier
cites:
  - spice-blow.worm-location: rulebook p8
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
  deal:
    spice: [old-gap, hagga-basin, shai-hulud, red-chasm]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: old-gap@9}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 3, from: arrakeen, to: hagga-basin@12}
  - until: {turn: 3, prompt: nexus}
  - expect:
      public:
        board.old-gap: {emperor: 2, spice: 6}
        board.hagga-basin: {atreides: 0, spice: 0}
        factions.atreides.tanks: 3
