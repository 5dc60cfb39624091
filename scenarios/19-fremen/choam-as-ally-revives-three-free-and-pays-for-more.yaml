title: CHOAM, allied to the Fremen, revives three forces free and as many more as it pays for
cites:
  - fremen.ally.revival: rulebook p16
  - choam.revival: revised-2.3 p27
start:
  game: basic
  factions: {choam: 8, atreides: 11, fremen: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 6, to: arrakeen}  # 2 + 6 - 6 = 2 spice
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, prompt: nexus}
  - choam ally: fremen
  - fremen ally: choam
  - until: {turn: 2, phase: revival, faction: choam}
  - choam revive: {forces: 5}
  - expect:
      choam: {spice: 6, tanks: 1}  # 2 + 6 - 2 * 1
