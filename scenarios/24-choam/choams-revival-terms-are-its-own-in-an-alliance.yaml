title: An allied CHOAM still revives any number at 1 spice, and its ally revives on the usual terms
cites:
  - choam.revival: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 4, to: meridian@2}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: cielago-south@2}  # 2 spice left
  - until: {turn: 2, prompt: nexus}
  - choam ally: emperor
  - emperor ally: choam
  - until: {phase: revival, faction: choam}
  - choam revive: {forces: 4}
  - choam done
  - emperor revive: {forces: 4}
    refused: revival.force-limit
  - emperor revive: {forces: 2}
  - expect:
      choam: {spice: 2, tanks: 0}  # 0 + 6 - 4; the Emperor has one free and pays 2 for the other
      emperor: {spice: 0, tanks: 2}
