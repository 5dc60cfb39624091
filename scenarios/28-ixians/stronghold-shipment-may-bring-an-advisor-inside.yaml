title: An advisor may land inside the stronghold with an Ixian shipment there, and with no other
cites:
  - mobile-stronghold.advisors
start:
  game: advanced
  factions: {ixians: 8, bene-gesserit: 11, emperor: 14}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
  - until: {phase: shipment, faction: ixians}
branches:
  inside, where it starts no battle:
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - bene-gesserit accompany: hidden-mobile-stronghold
    - until: mentat
    - expect:
        bene-gesserit: {board.hidden-mobile-stronghold.bene-gesserit: {advisors: 1}, reserves: 18, spice: 5}
  nor fills the stronghold:
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - bene-gesserit accompany: hidden-mobile-stronghold
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: wind-pass@15}
    - emperor move: {forces: 1, from: wind-pass@15, to: hidden-mobile-stronghold}
    - expect:
        public: {board.hidden-mobile-stronghold: {emperor: 1, bene-gesserit: {advisors: 1}}}
  or in the Polar Sink, but not in the sector outside:
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - bene-gesserit accompany: wind-pass@15
      refused: [bene-gesserit.advisors.accompany, mobile-stronghold.advisors]
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.hidden-mobile-stronghold.bene-gesserit: 0, reserves: 18}
  not inside with a shipment to the sector outside:
    - ixians ship: {forces: 1, to: wind-pass@15}
    - bene-gesserit accompany: hidden-mobile-stronghold
      refused: [bene-gesserit.advisors.accompany, mobile-stronghold.advisors]
