title: A faction whose Charity turn is over cannot promise to claim, and the question reopens nothing
cites:
  - charity-order.no-reopening
  - charity-order.truthtrance
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [truthtrance]}
steps:
  - until: {phase: charity, faction: fremen}
  - fremen bribe: {to: emperor, spice: 3}
  - fremen done
  - emperor truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
  - fremen answer: yes
    refused: charity-order.truthtrance
  - fremen answer: no
  - expect:
      public:
        queue: {done: [fremen], current: emperor, waiting: []}
        truthtrance: {asker: emperor, asked: fremen, answer: no}
  - fremen claim-charity:
    refused: charity-order.no-reopening
