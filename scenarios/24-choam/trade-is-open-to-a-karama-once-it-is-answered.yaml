title: A Karama can stop CHOAM's swap only once both cards are offered, and its player sees neither
cites:
  - choam.karama.trade: faq-2020 p7
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [lasgun], atreides: [shield], emperor: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: atreides
  - atreides ally: choam
  - until: {turn: 2, phase: charity, prompt: phase-end}
  - choam trade: lasgun
  - emperor karama: {cancel: choam-trade}
    refused: choam.karama.trade
  - atreides trade: shield
  - until: {prompt: cancel-choam-trade}
  - expect:
      public: {prompt.factions: [atreides, emperor]}
      choam: {hand: [lasgun]}
      emperor: {factions.choam.hand: hidden, factions.atreides.hand: hidden}
  - emperor karama: {cancel: choam-trade}
  - expect:
      choam: {hand: [lasgun]}
      emperor: {hand: [], factions.choam.hand: hidden, factions.atreides.hand: hidden}
