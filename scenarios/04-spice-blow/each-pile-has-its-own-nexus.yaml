title: Pile A's Nexus is over before pile B is drawn, and pile B's worm brings a second one
notes: Rests on the option per-pile of the open question double-blow-nexus.
cites:
  - spice-blow.double-nexus: rulebook p13
  - spice-blow.double: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, atreides: 14}
  deal:
    spice: [old-gap, hagga-basin, shai-hulud, red-chasm, shai-hulud, the-great-flat]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: hagga-basin@12}
  - until: {turn: 2, prompt: nexus}
  - expect:
      public:
        board.old-gap.spice: 0
        board.red-chasm.spice: 8
        board.hagga-basin: {emperor: 3, spice: 6}
        board.the-great-flat.spice: 0
        discards: {spice-a: red-chasm, spice-b: hagga-basin}
branches:
  nobody allies:
    - emperor done
    - fremen done
    - atreides done
    - expect:
        public:
          prompt: {name: nexus, factions: [emperor, fremen, atreides]}
          board.hagga-basin: {emperor: 0, spice: 0}
          board.the-great-flat.spice: 10
          board.red-chasm.spice: 8
    - emperor done
    - fremen done
    - atreides done
    - expect:
        public: {phase: charity}
  an alliance from the first Nexus protects from the second worm:
    - emperor ally: fremen
    - fremen ally: emperor
    - emperor done
    - fremen done
    - atreides done
    - expect:
        public: {prompt.name: nexus, board.hagga-basin: {emperor: 3, spice: 0}}
    - emperor break-alliance
    - expect:
        public: {factions.emperor.ally: none}
