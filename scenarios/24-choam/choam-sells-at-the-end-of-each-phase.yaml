title: CHOAM sells at the end of each of the nine phases
cites:
  - choam.sell-worthless: choam-richese p7
  - choam.sell-duplicates: choam-richese p7
start:
  game: basic
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [shield]}
    treachery: [shield, kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1  # 2 + 6 - 2 = 6 spice, and 12 after the next income
branches:
  storm:
    - until: {turn: 2, phase: storm, prompt: phase-end}
    - choam sell: [kulon, shield]
    - until: {phase: storm, prompt: phase-end}
    - expect:
        choam: {spice: 11, hand: [shield]}
  spice-blow:
    - until: {turn: 2, phase: spice-blow, prompt: phase-end}
    - choam sell: [kulon, shield]
    - until: {phase: spice-blow, prompt: phase-end}
    - expect:
        choam: {spice: 11, hand: [shield]}
  charity:
    - until: {turn: 2, phase: charity, prompt: phase-end}
    - choam sell: [kulon, shield]
    - until: {phase: charity, prompt: phase-end}
    - expect:
        choam: {spice: 17, hand: [shield]}
  bidding:
    - until: {turn: 2, phase: bidding, prompt: phase-end}
    - choam sell: [kulon, shield]
    - until: {phase: bidding, prompt: phase-end}
    - expect:
        choam: {spice: 17, hand: [shield]}
  revival:
    - until: {turn: 2, phase: revival, prompt: phase-end}
    - choam sell: [kulon, shield]
    - until: {phase: revival, prompt: phase-end}
    - expect:
        choam: {spice: 17, hand: [shield]}
  shipment:
    - until: {turn: 2, phase: shipment, prompt: phase-end}
    - choam sell: [kulon, shield]
    - until: {phase: shipment, prompt: phase-end}
    - expect:
        choam: {spice: 17, hand: [shield]}
  battle:
    - until: {turn: 2, phase: battle, prompt: phase-end}
    - choam sell: [kulon, shield]
    - until: {phase: battle, prompt: phase-end}
    - expect:
        choam: {spice: 17, hand: [shield]}
  collection:
    - until: {turn: 2, phase: collection, prompt: phase-end}
    - choam sell: [kulon, shield]
    - until: {phase: collection, prompt: phase-end}
    - expect:
        choam: {spice: 17, hand: [shield]}
  mentat:
    - until: {turn: 2, phase: mentat, prompt: phase-end}
    - choam sell: [kulon, shield]
    - until: {phase: mentat, prompt: phase-end}
    - expect:
        choam: {spice: 17, hand: [shield]}
