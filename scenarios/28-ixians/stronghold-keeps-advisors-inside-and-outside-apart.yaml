title: Forces inside the stronghold are neither company nor intruders for the Bene Gesserit outside, nor the other way round
cites:
  - mobile-stronghold.territory
start:
  game: advanced
  factions: {ixians: 8, bene-gesserit: 11, emperor: 14}
steps:
  - until: {prompt: place}
  - bene-gesserit place: {pasty-mesa@6: 1}  # alone, so a fighter
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: pasty-mesa@6
  - until: {phase: shipment, faction: ixians}
branches:
  a shipment inside is no intrusion outside:
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - bene-gesserit become-advisors:
      refused: [bene-gesserit.advisors.intrusion, mobile-stronghold.territory]
    - expect:
        public: {board.pasty-mesa.bene-gesserit: 1}
  a step outside is one:
    - ixians move: {forces: 1, from: hidden-mobile-stronghold, to: pasty-mesa@6}
    - bene-gesserit become-advisors
    - expect:
        public: {board.pasty-mesa.bene-gesserit: {advisors: 1}}
  advisors outside are alone once the others go in:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: pasty-mesa@6}
    - bene-gesserit become-advisors
    - emperor move: {forces: 1, from: pasty-mesa@6, to: hidden-mobile-stronghold}
    - expect:
        public: {board.pasty-mesa.bene-gesserit: 1}
  advisors inside are alone once the others go out:
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - bene-gesserit accompany: hidden-mobile-stronghold
    - ixians move: {forces: {regular: 4, elite: 3}, from: hidden-mobile-stronghold, to: pasty-mesa@6}
    - expect:
        public: {board.hidden-mobile-stronghold: {ixians: 0, bene-gesserit: 1}}
