title: With the Fremen's protection cancelled the worm devours their ally (Advanced)
cites:
  - karama.cancel.fremen-ally-help
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, the-great-flat, hagga-basin, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: the-great-flat}
  - until: {turn: 3, phase: spice-blow}
  - guild karama: {cancel: fremen-ally-help}
  - expect:
      public: {board.the-great-flat.emperor: 0, factions.emperor.tanks: 2}
