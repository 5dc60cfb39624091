title: The last faction in order cannot close the phase on a promise to claim
cites:
  - charity-order.truthtrance
start:
  game: advanced
  factions: {emperor: 8, guild: 11, fremen: 14}
  deal:
    hands: {emperor: [truthtrance]}
steps:
  - until: charity
  - fremen bribe: {to: guild, spice: 2}
branches:
  asked before its turn:
    - emperor truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
    - fremen answer: yes
    - emperor done
    - guild done
    - fremen done:
      refused: charity-order.truthtrance
    - fremen claim-charity
    - fremen done
    - expect:
        public: {phase: bidding}
        fremen: {spice: 2}
  asked in its turn:
    - until: {phase: charity, faction: fremen}
    - emperor truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
    - fremen answer: yes
    - fremen done:
      refused: charity-order.truthtrance
    - fremen claim-charity
    - fremen done
    - expect:
        public: {phase: bidding}
        fremen: {spice: 2}
