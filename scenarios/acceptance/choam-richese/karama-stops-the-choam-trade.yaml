title: A Karama stops CHOAM's trade, and both cards stay where they were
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
  - atreides trade: shield
  - emperor karama: {cancel: choam-trade}
  - expect:
      choam: {hand: [lasgun]}
      atreides: {hand: [shield]}
