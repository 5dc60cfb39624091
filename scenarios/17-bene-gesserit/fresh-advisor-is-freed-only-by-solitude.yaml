title: A fresh advisor cannot join fighters, but becomes one when a move or a battle leaves it alone
cites:
  - bene-gesserit.advisors.fresh: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, harkonnen: 14}
steps:
  - until: forces
  - bene-gesserit place: {basin: 1}
  - until: {phase: shipment, faction: emperor}
branches:
  joining fighters:
    - emperor ship: {forces: 1, to: rim-wall-west}
    - bene-gesserit accompany: rim-wall-west
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin}
      refused: bene-gesserit.advisors.fresh
  moving to empty ground:
    - emperor ship: {forces: 1, to: rim-wall-west}
    - bene-gesserit accompany: rim-wall-west
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen}
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
  after a battle:
    - emperor ship: {forces: 1, to: carthag}
    - bene-gesserit accompany: carthag
    - until: battle
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha, dial: 5}
    - expect:
        public: {board.carthag: {bene-gesserit: 1, harkonnen: 0, emperor: 0}}
  declared on the next turn:
    - emperor ship: {forces: 1, to: rim-wall-west}
    - bene-gesserit accompany: rim-wall-west
    - until: {turn: 2, phase: bidding}
    - bene-gesserit become-fighters: rim-wall-west
    - until: revival
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 1}
