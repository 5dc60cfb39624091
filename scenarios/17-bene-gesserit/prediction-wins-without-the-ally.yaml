title: The prediction wins for the Bene Gesserit alone, with no forces on the map, however many strongholds are taken
cites:
  - bene-gesserit.prediction.win: rulebook p18
start:
  game: [basic, advanced]
  factions: {atreides: 8, bene-gesserit: 11, emperor: 14}
  deal:
    hands: {atreides: [hajr]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - bene-gesserit predict: {faction: atreides, turn: 2}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: bene-gesserit}
  # The second storm kills their one force.
  - bene-gesserit move: {forces: 1, from: polar-sink, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
branches:
  three strongholds:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: prediction}
  four strongholds:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: prediction}
  allied to a third faction:
    - bene-gesserit ally: emperor
    - emperor ally: bene-gesserit
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: prediction}
  the predicted faction only shares its ally's win:
    - atreides ally: emperor
    - emperor ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: prediction}
