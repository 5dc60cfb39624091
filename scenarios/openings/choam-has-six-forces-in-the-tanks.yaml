title: CHOAM loses six forces on turn 1, and comes to the Revival of turn 2 with 8 spice
cites:
  - choam.opening-income: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 6, to: arrakeen}  # 2 + 6 - 6 = 2 spice
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, phase: revival, faction: choam}
  - expect:
      choam: {spice: 8, tanks: 6, reserves: 14}  # 2 + 6
