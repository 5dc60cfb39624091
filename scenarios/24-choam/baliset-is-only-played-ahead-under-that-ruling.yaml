title: Under the ruling ahead-only a declared move stands, and Baliset bars only a later one
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, fremen: 11}
  rulings: {baliset-timing: ahead-only}
  deal:
    hands: {choam: [baliset], fremen: [hajr]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: hagga-basin@13}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 3, from: sietch-tabr, to: hagga-basin@13}  # two territories, by way of Plastic Basin
branches:
  after the move:
    - choam baliset: {against: fremen, in: hagga-basin}
    - fremen hajr
    - fremen move: {forces: 3, from: sietch-tabr, to: hagga-basin@13}
      refused: choam.worthless.baliset
    - expect:
        public: {board.hagga-basin.fremen: 3}
  not while a karama could still stop it:
    - until: {prompt: cancel-fremen-movement}
    - choam baliset: {against: fremen, in: hagga-basin}
      refused: choam.worthless.baliset
      applies: [baliset-timing]
