title: Battle may be declared after turns without a shipment, and never after one or outside those phases
cites:
  - bene-gesserit.advisors.declare-battle: rulebook p18
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14, bene-gesserit: 17}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
branches:
  after a move:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - until: {phase: shipment, faction: emperor}
    - bene-gesserit become-fighters: arrakeen
    - until: battle
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
  in their own turn:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit become-fighters: arrakeen
    - bene-gesserit ship: {forces: 1, to: arrakeen}
    - expect:
        public: {board.arrakeen.bene-gesserit: 2}
  after a shipment in an earlier turn of the phase:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit become-fighters: arrakeen
      refused: bene-gesserit.advisors.declare-battle
  after their own shipment:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - bene-gesserit become-fighters: arrakeen
      refused: bene-gesserit.advisors.declare-battle
  after a cross-shipment:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, from: tueks-sietch, to: habbanya-sietch}
    - until: {phase: shipment, faction: emperor}
    - bene-gesserit become-fighters: arrakeen
      refused: bene-gesserit.advisors.declare-battle
  in Collection or the Storm phase:
    - until: collection
    - bene-gesserit become-fighters: arrakeen
      refused: bene-gesserit.advisors.declare-battle
    - until: {turn: 2, phase: storm}
    - bene-gesserit become-fighters: arrakeen
      refused: bene-gesserit.advisors.declare-battle
