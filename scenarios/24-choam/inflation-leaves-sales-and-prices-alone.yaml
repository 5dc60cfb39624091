title: Inflation changes charity alone, and leaves CHOAM's sales, revivals and shipments at their usual prices
cites:
  - choam.inflation.double: revised-2.3 p27
  - choam.inflation.cancel: revised-2.3 p27
  - choam.sell-worthless: choam-richese p7
  - choam.sell-duplicates: choam-richese p7
  - choam.revival: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [shield]}
    treachery: [shield, kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: meridian@2}  # 2 + 6 - 2 - 4 = 2 spice
  - until: {prompt: inflation}
branches:
  double:
    - choam inflation: double
    - until: {turn: 2, phase: charity, prompt: phase-end}
    - choam sell: [kulon, shield]
    - expect:
        choam: {spice: 19}  # 2 + 12 + 2 + 3
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 2}
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: habbanya-sietch}
    - expect:
        choam: {spice: 16}
  cancel:
    - choam inflation: cancel
    - until: {turn: 2, phase: charity, prompt: phase-end}
    - choam sell: [kulon, shield]
    - expect:
        choam: {spice: 7}  # 2 + 0 + 2 + 3
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 2}
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: habbanya-sietch}
    - expect:
        choam: {spice: 4}
