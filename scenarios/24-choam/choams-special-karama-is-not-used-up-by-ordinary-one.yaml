title: CHOAM's special Karama is not used up by an ordinary one, and does not come back next turn
cites:
  - choam.special-karama: choam-richese p4
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [karama]}
    treachery: [karama, shield, hajr]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
branches:
  after an ordinary karama:
    - choam karama: {ship: choam}
    - choam special-karama: {sell: [shield]}
    - expect:
        choam: {spice: 8, hand: [hajr]}
  next turn:
    - choam special-karama: {sell: [shield]}
    - until: {turn: 2, phase: shipment, faction: choam}
    - choam special-karama: {sell: [hajr]}
      refused: [choam.special-karama, karama.special]
