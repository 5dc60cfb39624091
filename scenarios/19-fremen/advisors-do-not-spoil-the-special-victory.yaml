title: An advisor in Sietch Tabr does not stop the Fremen special victory
cites:
  - fremen.special-victory: rulebook p16
  - bene-gesserit.advisors.no-control: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 14}  # no Guild, whose own victory a ruling may put first
  turns: 1
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
  - bene-gesserit place: {sietch-tabr: 1}
  - until: game-over
  - expect:
      public: {winners: [fremen], victory: fremen}
