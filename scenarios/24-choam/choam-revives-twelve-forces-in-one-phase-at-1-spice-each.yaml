title: CHOAM revives twelve forces in one phase at 1 spice each
cites:
  - choam.revival: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
steps:
  - until: {turn: 2, phase: shipment, faction: choam}
  - choam ship: {forces: 12, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 4, phase: revival, faction: choam}
  - choam revive: {forces: 12}
  - expect:  # 2 + 4 x 6 - 12 - 12
      choam: {spice: 2, tanks: 0, reserves: 20}
