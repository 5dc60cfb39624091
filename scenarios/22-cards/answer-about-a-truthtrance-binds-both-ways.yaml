title: A promised Truthtrance is played before the plan, and a denied one is refused
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {emperor: [truthtrance], harkonnen: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  yes:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: truthtrance}}
    - emperor answer: yes
    - emperor plan: {leader: bashar}
      refused: card.truthtrance.binding
    - emperor truthtrance: {ask: harkonnen, whether: {spice-at-least: 1}}
    - harkonnen answer: yes
    - emperor plan: {leader: bashar}
  no:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: truthtrance}}
    - emperor answer: no
    - emperor truthtrance: {ask: harkonnen, whether: {spice-at-least: 1}}
      refused: card.truthtrance.binding
