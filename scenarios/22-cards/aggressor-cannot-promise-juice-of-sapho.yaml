title: The aggressor cannot promise a Juice of Sapho that would change nothing
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {harkonnen: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - harkonnen truthtrance: {ask: emperor, whether: {will-play: juice-of-sapho}}
  - emperor answer: yes
    refused: [card.truthtrance.binding, card.truthtrance]
  - emperor answer: no
