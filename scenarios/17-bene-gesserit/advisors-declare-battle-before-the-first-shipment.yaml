title: Advisors may become fighters from the end of the spice blow until the turn's first shipment
cites:
  - bene-gesserit.advisors.declare-battle: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, harkonnen: 14}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
branches:
  not during the spice blow:
    - until: spice-blow
    - bene-gesserit become-fighters: carthag
      refused: bene-gesserit.advisors.declare-battle
  as Charity opens:
    - until: charity
    - bene-gesserit become-fighters: carthag
    - skip: cancel-advisor-flip
    - expect:
        public: {board.carthag.bene-gesserit: 1}
    - until: {phase: battle, faction: bene-gesserit}
  at the last moment:
    - until: shipment
    - bene-gesserit become-fighters: carthag
    - skip: cancel-advisor-flip
    - expect:
        public: {board.carthag.bene-gesserit: 1}
  not after a shipment:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: basin}
    - bene-gesserit become-fighters: carthag
      refused: bene-gesserit.advisors.declare-battle
  not in the Battle phase:
    - until: battle
    - bene-gesserit become-fighters: carthag
      refused: bene-gesserit.advisors.declare-battle
  only where they have advisors:
    - until: charity
    - bene-gesserit become-fighters: arrakeen
      refused: bene-gesserit.advisors.declare-battle
