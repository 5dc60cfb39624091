title: A worm on pile B alone strikes pile B's territory, advisors included, and brings a Nexus
cites:
  - spice-blow.double: rulebook p13
  - spice-blow.double-nexus: rulebook p13
  - spice-blow.worm-devours: rulebook p8
  - spice-blow.worm-location: rulebook p8
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  deal:
    spice: [red-chasm, old-gap, the-great-flat, shai-hulud, hagga-basin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: red-chasm}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: old-gap@9}
  - bene-gesserit accompany: old-gap@9
  - until: {turn: 2, prompt: nexus}
  - expect:
      public:
        board.red-chasm.emperor: 1
        board.red-chasm.spice: 6
        board.the-great-flat.spice: 10
        board.old-gap.atreides: 0
        board.old-gap.bene-gesserit: 0
        board.old-gap.spice: 0
        board.hagga-basin.spice: 6
      bene-gesserit: {tanks: 1}
  - emperor done
  - atreides done
  - bene-gesserit done
  - expect:
      public: {phase: charity}
