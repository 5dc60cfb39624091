title: Baliset bars a stronghold, the Polar Sink or rock, and no other CHOAM territory
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [baliset]}
branches:
  a stronghold:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 2, to: carthag}
    - choam move: {forces: 1, from: carthag, to: polar-sink}
    - choam baliset: {against: atreides, in: carthag}
    - choam done
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
      refused: choam.worthless.baliset
    - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
    - expect:
        public: {board.polar-sink.atreides: 1}
  the polar sink:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: polar-sink}
    - choam baliset: {against: atreides, in: polar-sink}
    - choam done
    - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
      refused: choam.worthless.baliset
  rock:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: rim-wall-west}
    - choam baliset: {against: atreides, in: rim-wall-west}
    - choam done
    - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
      refused: choam.worthless.baliset
  where the rival has forces too:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: arrakeen}
    - choam baliset: {against: atreides, in: arrakeen}
    - choam done
    - atreides ship: {forces: 1, to: imperial-basin@10}
    - atreides move: {forces: 1, from: imperial-basin, to: arrakeen}
      refused: choam.worthless.baliset
