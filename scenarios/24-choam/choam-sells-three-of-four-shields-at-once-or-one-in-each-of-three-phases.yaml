title: CHOAM sells three of four Shields at once, or one in each of three phases
cites:
  - choam.sell-duplicates: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [shield]}
    treachery: [shield, shield, shield]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
branches:
  at once:
    - choam sell: [shield, shield, shield]
    - expect:
        choam: {spice: 14, hand: [shield]}
        emperor: {spice: 13}
  in three phases:
    - choam sell: [shield]
    - until: {phase: revival, prompt: phase-end}
    - choam sell: [shield]
    - until: {phase: shipment, prompt: phase-end}
    - choam sell: [shield]
    - expect:
        choam: {spice: 14, hand: [shield]}
