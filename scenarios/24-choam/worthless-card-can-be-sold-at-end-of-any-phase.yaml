title: A worthless card can be sold at the end of any phase
cites:
  - choam.sell-worthless: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [jubba-cloak]}
branches:
  spice blow:
    - until: {phase: spice-blow, prompt: phase-end}
    - choam sell: [jubba-cloak]
    - expect:
        choam: {spice: 4, hand: []}
  charity:
    - until: {phase: charity, prompt: phase-end}
    - choam sell: [jubba-cloak]
    - expect:
        choam: {spice: 8}
  revival:
    - until: {phase: revival, prompt: phase-end}
    - choam sell: [jubba-cloak]
    - expect:
        choam: {spice: 8}
  battle:
    - until: {phase: battle, prompt: phase-end}
    - choam sell: [jubba-cloak]
    - expect:
        choam: {spice: 8}
  collection:
    - until: {phase: collection, prompt: phase-end}
    - choam sell: [jubba-cloak]
    - expect:
        choam: {spice: 8}
  mentat pause:
    - until: {phase: mentat, prompt: phase-end}
    - choam sell: [jubba-cloak]
    - expect:
        choam: {spice: 8}
