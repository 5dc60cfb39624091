title: An ally of the Fremen, CHOAM revives three forces free and pays 1 for each further one
cites:
  - choam.revival: revised-2.3 p27
  - fremen.ally.revival: rulebook p16
start:
  game: basic
  factions: {choam: 8, atreides: 11, fremen: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 6, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, prompt: nexus}
  - choam ally: fremen
  - fremen ally: choam
  - until: {phase: revival, faction: choam}
  - choam revive: {forces: 6}
  - expect:  # 2 + 6 - 3
      choam: {spice: 5, tanks: 0}
