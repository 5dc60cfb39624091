title: A faction barred by Baliset cannot pass through the territory, but may go round it, leave it or move within it
cites:
  - choam.worthless.baliset-passing-through
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: imperial-basin@10}
  - choam baliset: {against: atreides, in: imperial-basin}
  - choam done
branches:
  through it:
    - atreides move: {forces: 2, from: arrakeen, to: polar-sink}
      refused: choam.worthless.baliset-passing-through
  round it:
    - atreides move: {forces: 2, from: arrakeen, to: carthag}  # by Old Gap and Tsimpo
    - expect:
        public: {board.carthag.atreides: 2}
  out of it:
    - atreides ship: {forces: 2, to: imperial-basin@10}
    - atreides move: {forces: 2, from: imperial-basin@10, to: polar-sink}
    - expect:
        public: {board.polar-sink.atreides: 2}
  within it:
    - atreides ship: {forces: 2, to: imperial-basin@10}
    - atreides move: {forces: 2, from: imperial-basin@10, to: imperial-basin@9}
    - expect:
        public: {board.imperial-basin@9.atreides: 2}
  another faction passes:
    - atreides done
    - harkonnen move: {forces: 2, from: carthag, to: shield-wall@9}
    - expect:
        public: {board.shield-wall.harkonnen: 2}
