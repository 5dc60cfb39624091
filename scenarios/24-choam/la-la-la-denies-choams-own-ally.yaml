title: La La La denies CHOAM's own ally, and an ally of the Fremen, every free force
cites:
  - choam.worthless.la-la-la: choam-richese p7
start:
  game: basic
  factions: {emperor: 8, atreides: 11, choam: 14, fremen: 17}
  deal:
    hands: {choam: [la-la-la]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
branches:
  an ally of choam:
    - until: {turn: 2, prompt: nexus}
    - emperor ally: choam
    - choam ally: emperor
    - until: {phase: revival, faction: emperor}
    - choam la-la-la: emperor
    - emperor revive: {forces: 1}
    - expect:
        emperor: {spice: 5, tanks: 2}
  an ally of the fremen:
    - until: {turn: 2, prompt: nexus}
    - emperor ally: fremen
    - fremen ally: emperor
    - until: {phase: revival, faction: emperor}
    - choam la-la-la: emperor
    - emperor revive: {forces: 3}
    - expect:
        emperor: {spice: 1, tanks: 0}
