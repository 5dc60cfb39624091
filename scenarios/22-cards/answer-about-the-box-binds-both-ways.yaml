title: A promised Nullentropy Box holds its 2 spice and is played before the plan, and a denied one is refused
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
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}  # 10 - 1 - 2 = 7 spice
  - harkonnen truthtrance: {ask: emperor, whether: {spice-at-least: 7}}
  - emperor answer: yes
branches:
  yes:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: nullentropy-box}}
    - emperor answer: yes
    - emperor plan: {leader: bashar}
      refused: card.truthtrance.binding
    - emperor bribe: {to: richese, spice: 6}
      refused: card.truthtrance.binding
    - emperor bribe: {to: richese, spice: 5}
    - emperor nullentropy-box
    - emperor take-card: truthtrance
    - emperor plan: {leader: bashar}
    - expect:
        emperor: {spice: 0}
  no:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: nullentropy-box}}
    - emperor answer: no
    - emperor nullentropy-box:
      refused: card.truthtrance.binding
  it could not pay:
    - emperor bribe: {to: richese, spice: 6}
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: nullentropy-box}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
