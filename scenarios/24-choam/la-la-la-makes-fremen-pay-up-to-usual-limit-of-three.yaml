title: La La La makes the Fremen pay, up to the usual limit of three
cites:
  - choam.worthless.la-la-la: choam-richese p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, atreides: 11, choam: 14}
  deal:
    hands: {choam: [la-la-la], fremen: [crysknife]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: polar-sink}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: atreides}
  - fremen plan: {leader: stilgar, dial: 4, weapon: crysknife}
  - atreides plan: {leader: thufir-hawat}  # the Fremen are paid 5 for him
  - until: {turn: 2, phase: revival, faction: fremen}
  - choam la-la-la: fremen
branches:
  three forces:
    - fremen revive: {forces: 3}
    - expect:  # 3 + 5 - 6
        fremen: {spice: 2, tanks: 1}
        choam: {spice: 14}
  four forces:
    - fremen revive: {forces: 4}
      refused: revival.force-limit
