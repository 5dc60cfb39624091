title: An advisor in a stronghold neither occupies it nor keeps another faction from doing so
cites:
  - board.occupy: rulebook p11
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11, emperor: 14}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - bene-gesserit accompany: sietch-tabr
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: game-over
  - expect:
      public:
        turn: 1
        winners: [atreides]
        board.arrakeen.bene-gesserit: {advisors: 1}
        board.sietch-tabr.bene-gesserit: {advisors: 1}
