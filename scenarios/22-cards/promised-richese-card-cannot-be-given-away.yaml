title: A promised Residual Poison, Juice of Sapho or Semuta Drug cannot be given away by Distrans
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [truthtrance], harkonnen: [shield, kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - harkonnen bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
branches:
  Residual Poison:
    - richese offer: {card: residual-poison, method: silent}
    - harkonnen bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor truthtrance: {ask: harkonnen, whether: {will-play: residual-poison}}
    - harkonnen answer: yes
    - harkonnen distrans: {card: residual-poison, to: richese}
      refused: card.truthtrance.binding
  Juice of Sapho:
    - richese offer: {card: juice-of-sapho, method: silent}
    - harkonnen bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor truthtrance: {ask: harkonnen, whether: {will-play: juice-of-sapho}}
    - harkonnen answer: yes
    - harkonnen distrans: {card: juice-of-sapho, to: richese}
      refused: card.truthtrance.binding
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen distrans: {card: juice-of-sapho, to: richese}
      refused: card.truthtrance.binding
  Semuta Drug:
    - richese offer: {card: semuta-drug, method: silent}
    - harkonnen bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor truthtrance: {ask: harkonnen, whether: {will-play: semuta-drug}}
    - harkonnen answer: yes
    - until: {prompt: semuta-drug}
    - harkonnen distrans: {card: semuta-drug, to: richese}
      refused: card.truthtrance.binding
