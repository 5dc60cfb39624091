title: A promised Portable Snooper may go in the plan, and a plan that leaves it no room is refused
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [shield], harkonnen: [truthtrance, chaumas]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - harkonnen truthtrance: {ask: emperor, whether: {will-play: portable-snooper}}
  - emperor answer: yes
  - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
branches:
  another defense:
    - emperor plan: {leader: bashar, defense: shield}
      refused: card.truthtrance.binding
  in the plan:
    - emperor plan: {leader: bashar, defense: portable-snooper}
    - emperor discard: [portable-snooper]
    - expect:
        emperor: {dead-leaders: [], hand: [shield]}
