title: The Atreides are about to take three strongholds, and the Ixians to fight for the other two and all the Tech Tokens
notes: Ends at the Ixians' turn to ship and move, the last of turn 1.
cites:
  - tech-tokens.unowned
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, atreides: 14, ixians: 17}
  modules: [tech-tokens]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: plastic-basin@14
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: habbanya-sietch}
  - expect:
      public: {factions: {emperor.tech-tokens: [axlotl-tanks], atreides.tech-tokens: []}}
