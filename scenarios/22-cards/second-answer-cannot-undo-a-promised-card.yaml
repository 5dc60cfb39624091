title: A second Truthtrance answer must leave some plan that keeps the first
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {emperor: [crysknife], harkonnen: [truthtrance, truthtrance]}
    treachery: [lasgun, kulon]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - harkonnen truthtrance: {ask: emperor, whether: {will-play: projectile-weapon}}
  - emperor answer: yes
branches:
  the same question:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: projectile-weapon}}
    - emperor answer: no
      refused: [card.truthtrance.binding, card.truthtrance]
    - emperor answer: yes
  the only card of that kind:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: no
      refused: [card.truthtrance.binding, card.truthtrance]
    - emperor answer: yes
  a second weapon:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: lasgun}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
    - emperor answer: no
  a worthless card, which fits the other slot:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: worthless}}
    - emperor answer: yes
    - emperor plan: {leader: bashar, weapon: crysknife}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, weapon: kulon}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, weapon: crysknife, defense: kulon}
