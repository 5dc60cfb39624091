title: A card that CHOAM offers and then sells is no longer traded, so the ally's answer makes no gift
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [kulon], atreides: [shield]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: atreides
  - atreides ally: choam
  - until: {phase: charity, prompt: phase-end}
  - choam trade: kulon
  - choam sell: [kulon]
  - atreides trade: shield
  - expect:
      choam: {hand: []}
      atreides: {hand: [shield]}
