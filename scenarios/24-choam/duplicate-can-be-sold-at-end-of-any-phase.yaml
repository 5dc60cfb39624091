title: A duplicate can be sold at the end of any phase, and not in the middle of one
cites:
  - choam.sell-duplicates: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [snooper]}
    treachery: [snooper]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
branches:
  battle:
    - until: {phase: battle, prompt: phase-end}
    - choam sell: [snooper]
    - expect:
        choam: {spice: 8}
  mentat pause:
    - until: {phase: mentat, prompt: phase-end}
    - choam sell: [snooper]
    - expect:
        choam: {spice: 8}
  storm:
    - until: {turn: 2, phase: storm, prompt: phase-end}
    - choam sell: [snooper]
    - expect:
        choam: {spice: 8}
  spice blow:
    - until: {turn: 2, phase: spice-blow, prompt: phase-end}
    - choam sell: [snooper]
    - expect:
        choam: {spice: 8}
  charity:
    - until: {turn: 2, phase: charity, prompt: phase-end}
    - choam sell: [snooper]
    - expect:
        choam: {spice: 12}
  its shipment turn:
    - until: {phase: shipment, faction: choam}
    - choam sell: [snooper]
      refused: [choam.sell-duplicates, choam.sell-worthless]
