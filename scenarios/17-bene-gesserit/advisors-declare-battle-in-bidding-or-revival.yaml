title: Advisors may become fighters in Bidding, in Revival or after a move, on the last turn too, but not after a Fremen landing
cites:
  - bene-gesserit.advisors.declare-battle: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, atreides: 11, bene-gesserit: 14}
  turns: 1
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
  - bene-gesserit place: {arrakeen: 1}
branches:
  in Bidding:
    - until: {prompt: bid, faction: atreides}
    - bene-gesserit become-fighters: arrakeen
    - until: {prompt: fight}
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
  in Revival:
    - until: {phase: revival, faction: atreides}
    - bene-gesserit become-fighters: arrakeen
    - until: {prompt: fight}
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
  after a move:
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
    - bene-gesserit become-fighters: arrakeen
    - until: {prompt: fight}
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
  after a Fremen landing:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: polar-sink}
    - bene-gesserit become-fighters: arrakeen
      refused: bene-gesserit.advisors.declare-battle
