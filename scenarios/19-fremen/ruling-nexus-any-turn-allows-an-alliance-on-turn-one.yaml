title: Under nexus-any-turn a worm called on turn 1 brings a Nexus, in which factions may ally
cites:
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {fremen-karama-worm: nexus-any-turn}
  deal:
    hands: {fremen: [karama]}
    spice: [red-chasm, hagga-basin]
steps:
  - until: spice-blow
  - fremen special-karama: {worm: basin}
  - fremen ally: emperor
  - emperor ally: fremen
  - expect:
      public: {turn: 1, prompt.name: nexus, discards.spice-b: hagga-basin, factions.fremen.ally: emperor}
