title: A Charity turn cannot be ended while a Truthtrance waits for its answer, and resumes after it
cites:
  - charity-order.others-unchanged
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [truthtrance]}
steps:
  - until: {phase: charity, faction: fremen}
  - guild truthtrance: {ask: emperor, whether: {spice-at-least: 10}}
  - fremen done:
    refused: [charity-order.claim-does-not-advance, card.truthtrance]
  - emperor answer: yes
  - expect:
      public:
        prompt: {name: charity, factions: [fremen]}
        queue: {done: [], current: fremen, waiting: [emperor, guild]}
