title: After a Karama stops CHOAM's swap, neither ally can offer a card until the next turn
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
  - atreides trade: shield
  - choam trade: lasgun
  - emperor karama: {cancel: choam-trade}
  - choam trade: lasgun
    refused: choam.karama.trade
  - atreides trade: shield
    refused: choam.karama.trade
  - until: {turn: 2, phase: revival, prompt: phase-end}
  - choam trade: lasgun
    refused: choam.karama.trade
  - until: {turn: 3, phase: storm, prompt: phase-end}
  - choam trade: lasgun
  - atreides trade: shield
  - expect:
      choam: {hand: [shield]}
      atreides: {hand: [lasgun]}
