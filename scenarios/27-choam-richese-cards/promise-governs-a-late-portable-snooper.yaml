title: A promise to play no poison defense bars a late Portable Snooper, and a promise about another kind does not
cites:
  - card.truthtrance.binding: faq-2020 p8
  - portable-snooper.late
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [shield], harkonnen: [chaumas, truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  no poison defense:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: poison-defense}}
    - emperor answer: no
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
    - emperor plan: {leader: bashar}
    - emperor portable-snooper:
      refused: card.truthtrance.binding
    - expect:
        emperor: {dead-leaders: [bashar]}
  no projectile defense:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: projectile-defense}}
    - emperor answer: no
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
    - emperor plan: {leader: bashar}
    - emperor portable-snooper
    - expect:
        emperor: {dead-leaders: []}
