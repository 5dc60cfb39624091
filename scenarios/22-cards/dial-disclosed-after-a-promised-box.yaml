title: A disclosed dial must leave the 2 spice of a promised Nullentropy Box
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}  # 10 - 1 - 6 = 3 spice
  - until: {prompt: prescience}
  - atreides truthtrance: {ask: emperor, whether: {will-play: nullentropy-box}}
  - emperor answer: yes
  - atreides prescience: dial
  - emperor disclose: 4
    refused: card.truthtrance.binding
