title: Family Atomics cannot be played on the first storm, even from the Wall
cites:
  - card.family-atomics.condition: rulebook p22
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11}
  deal:
    hands: {bene-gesserit: [family-atomics]}
steps:
  - until: forces
  - bene-gesserit place: {shield-wall@8: 1}
  - bene-gesserit dial: 0
  - emperor dial: 0
  - bene-gesserit family-atomics:
    refused: [card.family-atomics.condition, storm.card-window]
  - until: {turn: 2, prompt: storm-cards}
  - bene-gesserit family-atomics
  - expect:
      public: {shield-wall: destroyed}
