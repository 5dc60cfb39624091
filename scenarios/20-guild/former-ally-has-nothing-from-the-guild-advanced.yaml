title: A former ally of the Guild pays in full, cannot cross-ship and has no share in its victory (Advanced)
cites:
  - guild.ally.shipping: rulebook p19
  - guild.ally.victory: rulebook p19
start:
  game: advanced
  factions: {emperor: 8, guild: 11, atreides: 14}
  turns: 3
  deal:
    spice: [red-chasm, hagga-basin, shai-hulud, sihaya-ridge, funeral-plain, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: habbanya-sietch}
  - expect:
      emperor: {spice: 8}
  - until: {turn: 3, prompt: nexus}
branches:
  the alliance lasts:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: habbanya-sietch}
    - expect:
        emperor: {spice: 6}
    - until: game-over
    - expect:
        public: {winners: [guild, emperor]}
  it is broken:
    - guild break-alliance
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, from: habbanya-sietch, to: sietch-tabr}
      refused: shipment.one-way
    - emperor ship: {forces: 4, to: habbanya-sietch}
    - expect:
        emperor: {spice: 4}
    - until: game-over
    - expect:
        public: {winners: [guild]}
