title: Advisors inside the stronghold cannot become fighters while it is in the storm
cites:
  - mobile-stronghold.under-storm
  - bene-gesserit.advisors.flip-limits: faq-2020 p4
start:
  game: advanced
  factions: {ixians: 8, bene-gesserit: 11}
  deal:
    storm: [2, 2]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: cielago-depression@3
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
  - bene-gesserit accompany: hidden-mobile-stronghold
branches:
  in the storm:
    - until: {turn: 2, phase: charity}
    - bene-gesserit become-fighters: hidden-mobile-stronghold
      refused: [bene-gesserit.advisors.flip-limits, mobile-stronghold.under-storm]
  once it has gone:
    - until: {turn: 3, phase: charity}
    - bene-gesserit become-fighters: hidden-mobile-stronghold
    - until: bidding
    - expect:
        public: {board.hidden-mobile-stronghold.bene-gesserit: 1}
