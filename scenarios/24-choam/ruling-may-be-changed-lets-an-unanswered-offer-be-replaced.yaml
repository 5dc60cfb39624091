title: Under the ruling may-be-changed another card may take the place of one that is offered for the swap
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {trade-offer-change: may-be-changed}
  deal:
    hands: {choam: [lasgun], atreides: [shield]}
    treachery: [hajr]
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {turn: 2, prompt: nexus}
  - choam ally: atreides
  - atreides ally: choam
  - until: {turn: 2, phase: charity, prompt: phase-end}
  - choam trade: lasgun
  - choam trade: hajr
  - atreides trade: shield
  - expect:
      choam: {hand: [lasgun, shield]}
      atreides: {hand: [hajr]}
