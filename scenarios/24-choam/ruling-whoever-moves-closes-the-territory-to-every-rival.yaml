title: Under the ruling whoever-moves Baliset closes the territory to every rival's move for the phase
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  rulings: {baliset-scope: whoever-moves}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: imperial-basin@10}
  - choam baliset: {against: atreides, in: imperial-basin}
branches:
  no rival moves in but one may ship there:
    - choam done
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
      refused: choam.worthless.baliset
    - atreides done
    - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
      refused: choam.worthless.baliset
    - harkonnen ship: {forces: 1, to: imperial-basin@11}
    - expect:
        public: {board.imperial-basin.harkonnen: 1}
  it is open again next turn:
    - until: {turn: 2, phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
    - expect:
        public: {board.imperial-basin.harkonnen: 1}
