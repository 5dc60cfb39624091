title: A No-Field token lent to an ally triggers Heighliners, and the reveal of one shipped earlier does not
cites:
  - tech-tokens.heighliners: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, fremen: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, heighliners]
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
branches:
  lent:
    - until: {turn: 2, prompt: nexus}
    - emperor ally: richese
    - richese ally: emperor
    - until: {phase: shipment, faction: emperor}
    - richese permit: {no-field: 3}
    - emperor ship: {no-field: 3, to: carthag}
    - expect:
        public: {tech-income: 1, board.carthag.emperor: 3}
  revealed on the next turn:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: richese}
    - richese reveal-no-field
    - expect:
        public: {tech-income: 0, board.habbanya-sietch.richese: 3}
