title: Naming either member of a winning alliance wins alone (Advanced)
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11, emperor: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - bene-gesserit predict: {faction: emperor, turn: 2}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [bene-gesserit], victory: prediction}
