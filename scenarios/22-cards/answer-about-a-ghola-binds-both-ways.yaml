title: A promised Ghola is played before the plan, and a denied one not until the battle is over
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {emperor: [tleilaxu-ghola], harkonnen: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  yes:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: tleilaxu-ghola}}
    - emperor answer: yes
    - emperor plan: {leader: caid}
      refused: card.truthtrance.binding
    - emperor tleilaxu-ghola: {forces: 1}
    - emperor plan: {leader: caid}
    - expect:
        emperor: {tanks: 0}
  no:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: tleilaxu-ghola}}
    - emperor answer: no
    - emperor tleilaxu-ghola: {forces: 1}
      refused: card.truthtrance.binding
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: feyd-rautha}
    - until: {prompt: call-traitor}
    - emperor tleilaxu-ghola: {forces: 1}
      refused: card.truthtrance.binding
    - until: collection
    - emperor tleilaxu-ghola: {forces: 2}
    - expect:
        emperor: {tanks: 0}
