title: Advisors under the storm cannot declare battle
cites:
  - bene-gesserit.advisors.flip-limits: faq-2020 p4
start:
  game: advanced
  factions: {bene-gesserit: 8, harkonnen: 11}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
branches:
  under it:
    - until: storm
    - bene-gesserit dial: 10
    - harkonnen dial: 0  # the storm stands in sector 11
    - until: charity
    - bene-gesserit become-fighters: carthag
      refused: bene-gesserit.advisors.flip-limits
  beside it:
    - until: storm
    - bene-gesserit dial: 9
    - harkonnen dial: 0  # the storm stands in sector 10
    - until: charity
    - bene-gesserit become-fighters: carthag
    - skip: cancel-advisor-flip
    - expect:
        public: {board.carthag.bene-gesserit: 1}
