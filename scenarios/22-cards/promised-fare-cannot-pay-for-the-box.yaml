title: The Nullentropy Box cannot be paid for with the fare of a promised shipment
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
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 7  # 10 - 7 = 3 spice
  - until: {phase: shipment, faction: emperor}
branches:
  the fare is 2:
    - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
    - emperor answer: yes
    - emperor nullentropy-box:
      refused: card.truthtrance.binding
  the fare is 1:
    - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: arrakeen}}
    - emperor answer: yes
    - emperor nullentropy-box
    - emperor take-card: truthtrance
    - emperor ship: {forces: 1, to: arrakeen}
    - expect:
        emperor: {spice: 0}
