title: Under any-but-special the prediction takes the Fremen's default victory, and that of their ally
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: basic
  factions: {bene-gesserit: 8, atreides: 11, fremen: 14}
  turns: 2
  rulings: {prediction-and-default-victory: any-but-special}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: prediction
branches:
  the Fremen:
    - bene-gesserit predict: {faction: fremen, turn: 2}
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: prediction}
  their ally:
    - bene-gesserit predict: {faction: atreides, turn: 2}
    - until: {turn: 2, prompt: nexus}
    - atreides ally: fremen
    - fremen ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: prediction}
  the wrong turn:
    - bene-gesserit predict: {faction: fremen, turn: 1}
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: default}
