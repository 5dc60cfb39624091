title: A side that has promised not to play Semuta Drug cannot take a card discarded during the battle
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [shield], harkonnen: [truthtrance, truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - harkonnen truthtrance: {ask: emperor, whether: {will-play: semuta-drug}}
  - emperor answer: no
  - emperor semuta-drug: truthtrance
    refused: card.truthtrance.binding
  - harkonnen truthtrance: {ask: emperor, whether: {spice-at-least: 1}}
  - emperor answer: yes
  - emperor semuta-drug: truthtrance
    refused: card.truthtrance.binding
