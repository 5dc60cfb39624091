title: A promise to claim gives no early claim, and its maker cannot end its turn unclaimed
cites:
  - charity-order.truthtrance
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, guild: 14}
  deal:
    hands: {emperor: [truthtrance]}
steps:
  - until: {phase: charity, faction: emperor}
  - fremen bribe: {to: guild, spice: 3}
  - emperor truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
  - fremen answer: yes
  - fremen claim-charity:
    refused: [charity.ordered, charity-order.truthtrance]
  - emperor done
  - fremen done:
    refused: charity-order.truthtrance
  - fremen claim-charity
  - fremen done
  - expect:
      public: {queue.current: guild}
      fremen: {spice: 2}
