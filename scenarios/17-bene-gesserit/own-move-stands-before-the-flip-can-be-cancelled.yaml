title: Their move into an empty territory is complete when the window opens, and a Karama neither returns it nor gives another
cites:
  - bene-gesserit.advisors.alone.cancellable: revised-2.3 p15
  - bene-gesserit.advisors.alone.move-stands
  - karama.cancel.advisor-flip: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
  deal:
    hands: {bene-gesserit: [hajr], emperor: [karama], atreides: [shield]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
  - until: {prompt: cancel-advisor-flip}
  - expect:
      public: {prompt.factions: [atreides, emperor], board.rim-wall-west.bene-gesserit: {advisors: 1}, board.arrakeen.bene-gesserit: 0}
branches:
  cancelled:
    - emperor karama: {cancel: advisor-flip}
    - expect:
        public: {prompt: {name: shipment, factions: [bene-gesserit]}, board.rim-wall-west.bene-gesserit: {advisors: 1}, board.arrakeen.bene-gesserit: 0}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen}
      refused: [movement.one-group, bene-gesserit.advisors.alone.move-stands]
  the cancel costs no further move:
    - emperor karama: {cancel: advisor-flip}
    - bene-gesserit hajr
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: basin}
    - expect:
        public: {board.basin.bene-gesserit: 1}
  too late once the turn has passed:
    - bene-gesserit done
    - emperor karama: {cancel: advisor-flip}
      refused: [bene-gesserit.advisors.alone.cancellable, karama.cancel]
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 1}
