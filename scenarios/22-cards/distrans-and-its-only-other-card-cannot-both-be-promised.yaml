title: Distrans and the only card that it could give cannot both be promised
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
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
  the weapon first:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: yes
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: distrans}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
  Distrans first:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: distrans}}
    - emperor answer: yes
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
