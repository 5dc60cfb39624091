title: A promise made during the storm binds that turn's Charity and not the next
cites:
  - charity-order.truthtrance
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [truthtrance]}
steps:
  - until: storm
  - fremen bribe: {to: emperor, spice: 3}
  - emperor truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
  - fremen answer: yes
  - until: {phase: charity, faction: fremen}
  - fremen done:
    refused: charity-order.truthtrance
  - fremen claim-charity
  - fremen bribe: {to: emperor, spice: 2}
  - fremen done
  - until: {turn: 2, phase: charity, faction: fremen}
  - fremen done
  - expect:
      public: {queue.current: emperor}
      fremen: {spice: 0}
