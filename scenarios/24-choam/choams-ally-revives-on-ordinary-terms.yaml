title: CHOAM's ally revives on ordinary terms
cites:
  - choam.revival: revised-2.3 p27
  - revival.force-limit: rulebook p9
start:
  game: basic
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 4, to: carthag}
  - choam move: {forces: 4, from: carthag, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: choam}
  - atreides plan: {leader: thufir-hawat, dial: 5}
  - choam plan: {leader: viscount-tull}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: choam
  - choam ally: atreides
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 4}
    refused: revival.force-limit
  - atreides revive: {forces: 3}
  - choam revive: {forces: 4}
  - expect:
      atreides: {spice: 8, tanks: 2}
      choam: {spice: 6, tanks: 0}
