title: Advisors on the Shield Wall cannot play Family Atomics, while a fighter there can
cites:
  - bene-gesserit.advisors.no-benefits: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {bene-gesserit: [family-atomics]}
steps:
  - until: forces
  - bene-gesserit place: {shield-wall@8: 1}
branches:
  an advisor:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: shield-wall@8}
    - bene-gesserit become-advisors
    - until: {turn: 2, prompt: storm-cards}
    - bene-gesserit family-atomics:
      refused: [bene-gesserit.advisors.no-benefits, card.family-atomics.condition]
  a fighter:
    - until: {turn: 2, prompt: storm-cards}
    - bene-gesserit family-atomics
    - expect:
        public: {shield-wall: destroyed}
