title: A second worm in a row does not threaten the Fremen whom the first spared (Basic)
cites:
  - spice-blow.consecutive-worms: rulebook p8
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    spice: [the-great-flat, shai-hulud, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - until: {turn: 2, prompt: cancel-worm-immunity}
  - skip: cancel-worm-immunity
  - emperor karama: {cancel: worm-immunity}  # the only devouring is over
    refused: [karama.cancel, karama.cancel.worm-immunity]
  - until: {prompt: nexus}
  - expect:
      public: {board.the-great-flat.fremen: 4, board.old-gap.spice: 6}
