title: A cross-shipment by the Guild's ally can be cancelled (Advanced)
cites:
  - karama.cancel.special-shipment: faq-2020 p7
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, from: arrakeen, to: carthag}
  - emperor karama: {cancel: special-shipment}
  - atreides ship: {forces: 4, to: carthag}
  - expect:
      public: {board.arrakeen.atreides: 10, board.carthag.atreides: 4}
      atreides: {spice: 10}
