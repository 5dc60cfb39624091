title: A no about a defense, a worthless card or a Cheap Hero keeps that card, and no other, out of the plan
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {emperor: [snooper], harkonnen: [truthtrance]}
    treachery: [shield, cheap-hero, kulon]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  a poison defense:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: poison-defense}}
    - emperor answer: no
    - emperor plan: {leader: bashar, defense: snooper}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, defense: shield}
  a projectile defense:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: projectile-defense}}
    - emperor answer: no
    - emperor plan: {leader: bashar, defense: shield}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, defense: snooper}
  a worthless card:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: worthless}}
    - emperor answer: no
    - emperor plan: {leader: bashar, weapon: kulon}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, defense: kulon}
      refused: card.truthtrance.binding
    - emperor plan: {leader: cheap-hero, defense: shield}
  a Cheap Hero:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: cheap-hero}}
    - emperor answer: no
    - emperor plan: {leader: cheap-hero}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, weapon: kulon}
