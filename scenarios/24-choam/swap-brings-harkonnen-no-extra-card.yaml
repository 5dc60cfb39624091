title: A swap brings the Harkonnen no extra card, and the ally cannot begin a second one that turn
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: advanced
  factions: {harkonnen: 8, choam: 11, emperor: 14}
  deal:
    hands: {choam: [lasgun], harkonnen: [shield, kulon]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: choam
  - choam ally: harkonnen
  - until: {phase: spice-blow, prompt: phase-end}
  - choam trade: lasgun
  - harkonnen trade: kulon
  - expect:
      harkonnen: {hand: [shield, lasgun]}
      choam: {hand: [kulon]}
  - until: {phase: collection, prompt: phase-end}
  - harkonnen trade: shield
    refused: choam.alliance.trade
