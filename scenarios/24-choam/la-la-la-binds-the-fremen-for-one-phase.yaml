title: La La La denies the Fremen their free revival, and the next turn they have it again
cites:
  - choam.worthless.la-la-la: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, fremen: 11, emperor: 14}
  deal:
    hands: {choam: [la-la-la]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: sietch-tabr}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: sietch-tabr, against: fremen}
  - choam plan: {leader: viscount-tull}
  - fremen plan: {leader: stilgar, dial: 3}
  - until: {turn: 2, phase: revival, faction: choam}
  - choam la-la-la: fremen
  - until: {phase: revival, faction: fremen}
  - fremen revive: {forces: 2}  # 4 spice, and they have 3
    refused: choam.worthless.la-la-la
  - fremen revive: {forces: 1}
  - expect:
      fremen: {spice: 1, tanks: 2}
  - until: {turn: 3, phase: revival, faction: fremen}
  - fremen revive: {forces: 2}
  - expect:
      fremen: {spice: 1, tanks: 0}
