title: Under the ruling barred a side that has disclosed no defense cannot promise Portable Snooper, nor disclose none after promising it
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  rulings: {portable-snooper-after-prescience: barred}
  deal:
    hands: {richese: [truthtrance], emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - until: {prompt: prescience}
branches:
  the answer comes first:
    - atreides prescience: defense
    - emperor disclose: none
    - richese truthtrance: {ask: emperor, whether: {will-play: portable-snooper}}
    - emperor answer: yes
      refused: [card.truthtrance, card.truthtrance.binding]
  the promise comes first:
    - richese truthtrance: {ask: emperor, whether: {will-play: portable-snooper}}
    - emperor answer: yes
    - atreides prescience: defense
    - emperor disclose: none
      refused: card.truthtrance.binding
