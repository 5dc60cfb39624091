title: The holder of Juice of Sapho can neither promise a card that it lacks nor take back a promise about Sapho
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: basic
  factions: {harkonnen: 8, emperor: 11, richese: 14}
  deal:
    hands: {harkonnen: [truthtrance, truthtrance], emperor: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: emperor}
branches:
  a card that it lacks:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: lasgun}}
    - emperor answer: yes
      refused: [card.truthtrance, card.truthtrance.binding]
  the same question twice:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: juice-of-sapho}}
    - emperor answer: no
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: juice-of-sapho}}
    - emperor answer: yes
      refused: [card.truthtrance, card.truthtrance.binding]
