title: The Bene Gesserit win alone by naming their own ally (Basic)
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: basic
  factions: {atreides: 8, bene-gesserit: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - bene-gesserit predict: {faction: atreides, turn: 2}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [bene-gesserit], victory: prediction}
