title: A promised Distrans is played before the plan, and a denied one is refused
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [crysknife], harkonnen: [truthtrance, truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  yes:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: distrans}}
    - emperor answer: yes
    - emperor plan: {leader: bashar}
      refused: card.truthtrance.binding
    - emperor distrans: {card: crysknife, to: richese}
    - emperor plan: {leader: bashar}
  no:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: distrans}}
    - emperor answer: no
    - emperor distrans: {card: crysknife, to: richese}
      refused: card.truthtrance.binding
