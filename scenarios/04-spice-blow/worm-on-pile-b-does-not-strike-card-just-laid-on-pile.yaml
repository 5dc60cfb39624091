title: A worm on pile B does not strike the card just laid on pile A
cites:
  - spice-blow.double: rulebook p13
  - spice-blow.consecutive-worms: rulebook p8
  - spice-blow.worm-location: rulebook p8
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
  deal:
    spice: [red-chasm, old-gap, shai-hulud, the-great-flat, shai-hulud, shai-hulud, hagga-basin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: the-great-flat}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: old-gap@9}
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {board.old-gap.atreides: 2}
  - emperor done
  - atreides done
  - expect:
      public:
        prompt.name: nexus
        board.the-great-flat.emperor: 1
        board.the-great-flat.spice: 10
        board.old-gap.atreides: 0
        board.hagga-basin.spice: 6
  - emperor done
  - atreides done
  - expect:
      public: {phase: charity}
