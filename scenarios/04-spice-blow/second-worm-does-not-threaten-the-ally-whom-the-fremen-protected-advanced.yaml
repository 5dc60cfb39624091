title: A second worm in a row does not threaten the ally whom the Fremen protected from the first (Advanced)
cites:
  - spice-blow.consecutive-worms: rulebook p8
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, broken-land, shai-hulud, the-great-flat, hagga-basin, shai-hulud, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: the-great-flat}
  - until: {turn: 3, prompt: cancel-fremen-ally-help}
  - skip: cancel-fremen-ally-help
  - guild karama: {cancel: fremen-ally-help}  # the only devouring is over
    refused: [karama.cancel, karama.cancel.fremen-ally-help]
  - until: {prompt: nexus}
  - expect:
      public: {board.the-great-flat.emperor: 3, board.old-gap.spice: 6}
