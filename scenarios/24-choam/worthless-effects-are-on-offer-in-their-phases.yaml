title: La La La, Baliset and Trip to Gamont are each open to CHOAM in their own phase
cites:
  - choam.worthless.la-la-la: choam-richese p7
  - choam.worthless.baliset: choam-richese p7
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [baliset]}
    treachery: [la-la-la, trip-to-gamont]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
branches:
  revival:
    - choam bid: 7  # 2 + 6 - 1 - 7: no spice is left
    - until: {prompt: revival}
    - choam done
    - expect:
        choam: {may: [la-la-la]}
    - choam la-la-la: atreides
    - expect:
        choam: {may: []}
  shipment and movement:
    - choam bid: 6  # the fare takes the last spice
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: carthag}
    - choam done
    - expect:
        choam: {may: [baliset]}
    - choam baliset: {against: atreides, in: carthag}
    - expect:
        choam: {may: []}
  mentat pause:
    - choam bid: 1
    - until: mentat
    - expect:
        choam: {may: [bribe, trip-to-gamont]}
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.arrakeen.atreides: 9}
