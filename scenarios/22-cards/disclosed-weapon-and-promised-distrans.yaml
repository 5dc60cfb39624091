title: Distrans cannot be promised if the only card that it could give has been disclosed
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [crysknife], atreides: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: weapon
  - emperor disclose: crysknife
  - atreides truthtrance: {ask: emperor, whether: {will-play: distrans}}
  - emperor answer: yes
    refused: [card.truthtrance.binding, card.truthtrance]
