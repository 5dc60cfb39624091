title: A promised Juice of Sapho is played at the last chance if its holder has not played it, and wins the tie
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [truthtrance], harkonnen: [shield, kulon]}
    treachery: [any, any, snooper]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor truthtrance: {ask: harkonnen, whether: {will-play: juice-of-sapho}}
  - harkonnen answer: yes
  - emperor plan: {leader: hasimir-fenring}
  - harkonnen plan: {leader: feyd-rautha}  # 6 against 6
  - expect:
      public: {battle: {aggressor: harkonnen, winner: harkonnen}}
      harkonnen: {hand: [shield, kulon, snooper]}
