title: CHOAM cannot trade before it has an ally, and can afterwards
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [lasgun], atreides: [shield]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: charity, prompt: phase-end}
  - choam trade: lasgun
    refused: choam.alliance.trade
  - until: {turn: 2, prompt: nexus}
  - choam ally: atreides
  - atreides ally: choam
  - until: {turn: 2, phase: shipment, prompt: phase-end}
  - choam trade: lasgun
  - atreides trade: shield
  - expect:
      choam: {hand: [shield]}
      atreides: {hand: [lasgun]}
