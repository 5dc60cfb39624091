title: A Karama holds an advisor that arrives alone
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
  - karama.cancel.advisor-flip: revised-2.3 p15
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: old-gap@10}
  - atreides karama: {cancel: advisor-flip}
  - expect:
      public: {board.old-gap.bene-gesserit: {advisors: 1}}
