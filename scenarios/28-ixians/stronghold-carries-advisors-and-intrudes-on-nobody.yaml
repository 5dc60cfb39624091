title: Advisors ride in the stronghold and take no spice, and its arrival is no intrusion on fighters outside
cites:
  - mobile-stronghold.move.passengers
  - mobile-stronghold.collect: ix-tleilaxu p9
start:
  game: advanced
  factions: {ixians: 8, bene-gesserit: 11}
  deal:
    spice: [red-chasm]  # 8
steps:
  - until: {prompt: place}
  - bene-gesserit place: {the-minor-erg@7: 1}  # alone, so a fighter
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: pasty-mesa@7
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
  - bene-gesserit accompany: hidden-mobile-stronghold
  - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: pasty-mesa@7}
  - until: {turn: 2, prompt: move-stronghold}
branches:
  no intrusion and no free force:
    - ixians move-stronghold: {route: [the-minor-erg@7]}
    - bene-gesserit become-advisors:
      refused: [bene-gesserit.advisors.intrusion, mobile-stronghold.move.passengers]
    - bene-gesserit accompany: polar-sink
      refused: [bene-gesserit.spiritual-advisor, bene-gesserit.spiritual-advisor.triggers, mobile-stronghold.move.passengers]
    - expect:
        public: {board.the-minor-erg.bene-gesserit: 1, board.hidden-mobile-stronghold.bene-gesserit: {advisors: 1}}
  the advisor adds nothing to the haul, and still has its move:
    - ixians move-stronghold: {route: [red-chasm]}
    - expect:
        ixians: {spice: 11, board.red-chasm.spice: 6}
        bene-gesserit: {spice: 5}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: hidden-mobile-stronghold, to: red-chasm}
    - expect:
        public: {board.hidden-mobile-stronghold.bene-gesserit: 0}
