title: Baliset closes a stronghold, rock or the Polar Sink, to the Fremen and to a No-Field token alike
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, fremen: 11, richese: 14}
  deal:
    hands: {choam: [baliset]}
branches:
  the fremen, from polar-sink:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: polar-sink}
    - choam baliset: {against: fremen, in: polar-sink}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: wind-pass@15}
    - fremen move: {forces: 2, from: wind-pass@15, to: polar-sink}
      refused: choam.worthless.baliset
  the fremen, from plastic-basin:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: plastic-basin@14}
    - choam baliset: {against: fremen, in: plastic-basin}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: the-great-flat}
    - fremen move: {forces: 2, from: the-great-flat, to: plastic-basin@14}
      refused: choam.worthless.baliset
  the fremen, from carthag:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: carthag}
    - choam baliset: {against: fremen, in: carthag}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: hagga-basin@12}
    - fremen move: {forces: 2, from: hagga-basin@12, to: carthag}
      refused: choam.worthless.baliset
  a token:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: carthag}
    - choam baliset: {against: richese, in: carthag}
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: hagga-basin@12}
    - richese move: {no-field: true, from: hagga-basin, to: carthag}
      refused: choam.worthless.baliset
