title: The Guild's ally triggers Heighliners when it ships from off-planet, and not when it cross-ships or is the Fremen
cites:
  - tech-tokens.heighliners: ix-tleilaxu p5
  - tech-tokens.heighliners.not-triggered: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11, fremen: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [heighliners, axlotl-tanks]
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  from off-planet at half price:
    - guild ally: atreides
    - atreides ally: guild
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: carthag}
    - expect:
        public: {tech-income: 1}
  across the map:
    - guild ally: atreides
    - atreides ally: guild
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, from: arrakeen, to: carthag}
    - expect:
        public: {tech-income: 0, board.carthag.atreides: 2}
  Fremen reserves carried beyond their range:
    - guild ally: fremen
    - fremen ally: guild
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: carthag}
    - expect:
        fremen: {tech-income: 0, board.carthag.fremen: 2, spice: 2}
