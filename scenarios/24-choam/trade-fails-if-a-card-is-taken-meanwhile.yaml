title: No card changes hands if the Harkonnen take one of the two while the swap can still be cancelled
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {choam: [lasgun], atreides: [shield], harkonnen: [karama, kulon]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: atreides
  - atreides ally: choam
  - until: {turn: 2, phase: bidding, prompt: phase-end}
  - choam trade: lasgun
  - atreides trade: shield
  - until: {prompt: cancel-choam-trade}
  - harkonnen special-karama: {take: 1, from: choam}
  - harkonnen return-cards: [kulon]
  - expect:
      choam: {hand: [kulon]}
      atreides: {hand: [shield]}
      harkonnen: {hand: [lasgun]}
