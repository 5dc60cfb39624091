title: The free force may land as an advisor in the very sector shipped to, unless they have fighters in that territory
cites:
  - bene-gesserit.advisors.accompany: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, guild: 11, bene-gesserit: 14}
steps:
  - until: forces
  - bene-gesserit place: {pasty-mesa@8: 1}
  - until: {phase: shipment, faction: emperor}
branches:
  the same sector only, and for nothing:
    - emperor ship: {forces: 1, to: shield-wall@8}
    - bene-gesserit accompany: shield-wall@9
      refused: bene-gesserit.advisors.accompany
    - bene-gesserit accompany: carthag
      refused: [bene-gesserit.advisors.accompany, bene-gesserit.spiritual-advisor]
    - bene-gesserit accompany: shield-wall@8
    - expect:
        public: {board.shield-wall@8.bene-gesserit: {advisors: 1}, board.polar-sink.bene-gesserit: 0}
        bene-gesserit: {spice: 5, reserves: 18}
  not to their fighters:
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit accompany: pasty-mesa@5
      refused: [bene-gesserit.advisors.accompany, bene-gesserit.advisors.one-kind]
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.pasty-mesa.bene-gesserit: 1, board.polar-sink.bene-gesserit: 1}
  to fighters who have just become advisors:
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit become-advisors
    - bene-gesserit accompany: pasty-mesa@5
    - expect:
        public: {board.pasty-mesa.bene-gesserit: {advisors: 2}}
