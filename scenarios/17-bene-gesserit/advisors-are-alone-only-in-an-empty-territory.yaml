title: Advisors become fighters in every sector at once, however the others go, but not beside an ally or across the storm
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  deal:
    traitors: {emperor: [duncan-idaho], atreides: [caid]}
    storm: [1]
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {pasty-mesa@8: 1}
branches:
  the storm between:
    - until: storm
    - emperor dial: 5
    - bene-gesserit dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit become-advisors
    - bene-gesserit accompany: pasty-mesa@5
    - until: mentat
    - expect:
        public: {board.pasty-mesa@8.bene-gesserit: {advisors: 1}}
  every sector:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit become-advisors
    - bene-gesserit accompany: pasty-mesa@5
    - emperor move: {forces: 1, from: pasty-mesa@5, to: tueks-sietch}
    - expect:
        public: {board.pasty-mesa@8.bene-gesserit: 1, board.pasty-mesa@5.bene-gesserit: 1}
  both sides betrayed:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit become-advisors
    - bene-gesserit accompany: pasty-mesa@5
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: pasty-mesa@5}
    - until: battle
    - emperor fight: {in: pasty-mesa, against: atreides}
    - emperor plan: {leader: caid}
    - atreides plan: {leader: duncan-idaho}
    - emperor call-traitor
    - atreides call-traitor
    - expect:
        public: {board.pasty-mesa: {emperor: 0, atreides: 0, bene-gesserit: 2}}
  beside an ally:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - bene-gesserit become-advisors
    - bene-gesserit accompany: pasty-mesa@5
    - until: {turn: 2, prompt: nexus}
    - bene-gesserit ally: emperor
    - emperor ally: bene-gesserit
    - until: mentat
    - expect:
        public: {board.pasty-mesa: {emperor: 1, bene-gesserit: {advisors: 2}}}
