title: CHOAM cannot swap with a former ally
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: basic
  factions: {atreides: 8, choam: 11, emperor: 14}
  deal:
    hands: {choam: [lasgun], atreides: [shield]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: choam
  - choam ally: atreides
  - until: {turn: 3, prompt: nexus}
  - atreides break-alliance
  - until: {phase: charity, prompt: phase-end}
  - choam trade: lasgun
    refused: choam.alliance.trade
