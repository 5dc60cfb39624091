title: A wrong prediction leaves the Bene Gesserit their share of an alliance's win
cites:
  - bene-gesserit.prediction.win: rulebook p18
  - victory.alliance: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, bene-gesserit: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
branches:
  the wrong faction:
    - bene-gesserit predict: {faction: emperor, turn: 2}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 2, prompt: nexus}
    - atreides ally: bene-gesserit
    - bene-gesserit ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [atreides, bene-gesserit], victory: strongholds}
  the wrong turn:
    - bene-gesserit predict: {faction: atreides, turn: 3}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 2, prompt: nexus}
    - atreides ally: bene-gesserit
    - bene-gesserit ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [atreides, bene-gesserit], victory: strongholds}
