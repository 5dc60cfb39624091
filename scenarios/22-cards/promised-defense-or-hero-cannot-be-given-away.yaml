title: A side that has promised a kind of defense or a Cheap Hero can neither give it away nor plan without it
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [snooper], harkonnen: [truthtrance]}
    treachery: [shield, cheap-hero]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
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
    - emperor answer: yes
    - emperor distrans: {card: snooper, to: richese}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, defense: shield}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, defense: snooper}
  a projectile defense:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: projectile-defense}}
    - emperor answer: yes
    - emperor distrans: {card: shield, to: richese}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, defense: snooper}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, defense: shield}
  a Cheap Hero:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: cheap-hero}}
    - emperor answer: yes
    - emperor distrans: {card: cheap-hero, to: richese}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar}
      refused: card.truthtrance.binding
    - emperor plan: {leader: cheap-hero}
