title: The Fremen, denied their free revival by La La La, may pay for up to three forces
cites:
  - fremen.revival: rulebook p16
  - choam.worthless.la-la-la: choam-richese p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11}
  deal:
    hands: {choam: [la-la-la]}
    spice: [hagga-basin]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: hagga-basin@13}  # they collect 6
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: choam}
  - fremen plan: {leader: jamis}
  - choam plan: {leader: frankos-aru}
  - until: {turn: 2, phase: revival, faction: fremen}
  - choam la-la-la: fremen
  - fremen revive: {forces: 4}
    refused: fremen.revival
  - fremen revive: {forces: 3}
  - expect:
      fremen: {spice: 3, tanks: 7}  # 3 + 6 - 3 * 2
