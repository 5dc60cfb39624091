title: Baliset bars a faction that is already in the territory, and its second move, but lets it leave and lets others in
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {choam: [baliset], atreides: [hajr]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: imperial-basin@10}
  - choam baliset: {against: atreides, in: imperial-basin}
  - until: {phase: shipment, faction: atreides}
branches:
  it has forces there already:
    - atreides ship: {forces: 1, to: imperial-basin@10}
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
      refused: choam.worthless.baliset
    - atreides move: {forces: 1, from: imperial-basin, to: arrakeen}
    - expect:
        public: {board.imperial-basin.atreides: 0, board.arrakeen.atreides: 11}
  into a sector without choam:
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@9}
      refused: choam.worthless.baliset
  the move that hajr adds:
    - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
    - atreides hajr
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
      refused: choam.worthless.baliset
  another faction:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
    - expect:
        public: {board.imperial-basin.harkonnen: 1}
