title: Baliset, La La La and Trip to Gamont can be played against CHOAM's own ally
cites:
  - choam.worthless.baliset: choam-richese p7
  - choam.worthless.la-la-la: choam-richese p7
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [baliset]}
    treachery: [la-la-la, trip-to-gamont]
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: polar-sink}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: meridian@2}  # 8 spice left, and the storm takes that force
  - until: {turn: 2, prompt: nexus}
  - choam ally: atreides
  - atreides ally: choam
branches:
  baliset:
    - until: {phase: shipment, faction: choam}
    - choam baliset: {against: atreides, in: polar-sink}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
      refused: choam.worthless.baliset
  la la la:
    - until: {phase: revival, faction: choam}
    - choam la-la-la: atreides
    - atreides revive: {forces: 1}
    - expect:
        atreides: {spice: 6}
  trip to gamont:
    - until: mentat
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - until: {turn: 3, phase: storm}
    - expect:
        public: {board.arrakeen.atreides: 9, factions.atreides.reserves: 10}
