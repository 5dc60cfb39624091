title: Advisors add no stronghold to their fighters', to their ally's or to a default victory
cites:
  - bene-gesserit.advisors.no-control: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, atreides: 14, harkonnen: 17}
  turns: 2
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - bene-gesserit predict: {faction: harkonnen, turn: 1}
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
branches:
  beside two of their own:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: default}
  beside their alliance's three:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 2, prompt: nexus}
    - bene-gesserit ally: emperor
    - emperor ally: bene-gesserit
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit, emperor], victory: default}
  in a default victory:
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 10, from: carthag, to: polar-sink}
    - until: game-over
    - expect:
        public: {winners: [atreides], victory: default}
