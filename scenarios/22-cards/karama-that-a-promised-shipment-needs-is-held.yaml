title: A Karama that alone can pay for a promised shipment is neither given away nor spent on anything else
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [karama], atreides: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 9  # 1 spice is left, and the full fare is 2
  - until: {prompt: bid, faction: emperor}
  - atreides truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
  - emperor answer: yes
branches:
  on a card:
    - emperor karama: buy
      refused: card.truthtrance.binding
  on an overbid:
    - emperor bid: 5
      refused: card.truthtrance.binding
  on a cancel:
    - until: shipment
    - emperor karama: {cancel: see-spice-card}
      refused: card.truthtrance.binding
  on another's shipment:
    - until: {phase: shipment, faction: emperor}
    - emperor karama: {ship: atreides}
      refused: card.truthtrance.binding
  by Distrans:
    - until: {phase: shipment, faction: emperor}
    - emperor distrans: {card: karama, to: richese}
      refused: card.truthtrance.binding
  it must be played:
    - until: {phase: shipment, faction: emperor}
    - emperor done:
      refused: card.truthtrance.binding
    - emperor karama: {ship: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
