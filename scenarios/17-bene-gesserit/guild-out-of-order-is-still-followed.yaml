title: Fighters may yield to the Guild out of its place, and an advisor may accompany it
cites:
  - bene-gesserit.advisors.intrusion: rulebook p18
  - bene-gesserit.advisors.accompany: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, guild: 14}
steps:
  - until: forces
  - bene-gesserit place: {habbanya-sietch: 1}
  - until: shipment
  - guild take-turn
  - guild ship: {forces: 2, to: habbanya-sietch}
  - bene-gesserit become-advisors
  - bene-gesserit accompany: habbanya-sietch
  - expect:
      public: {board.habbanya-sietch: {guild: 2, bene-gesserit: {advisors: 2}}}
