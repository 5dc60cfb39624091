title: A cancelled extra worm devours nothing, and the first worm and its Nexus stand
cites:
  - karama.cancel.extra-worm
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, atreides: 14}
  deal:
    hands: {atreides: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: the-great-flat}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: red-chasm}
  - until: {turn: 2, phase: spice-blow}
branches:
  on spice:
    - fremen send-worm: sihaya-ridge
    - atreides karama: {cancel: extra-worm}
    - expect:
        public: {prompt.name: nexus, board.sihaya-ridge.spice: 6, board.red-chasm: {emperor: 0, spice: 0}, board.old-gap.spice: 6}
  on Fremen:
    - fremen send-worm: the-great-flat
    - atreides karama: {cancel: extra-worm}
    - fremen done
    - emperor done
    - atreides done
    - fremen ride: {forces: 2, from: the-great-flat, to: carthag}
      refused: [fremen.worm-ride, karama.cancel.extra-worm]
