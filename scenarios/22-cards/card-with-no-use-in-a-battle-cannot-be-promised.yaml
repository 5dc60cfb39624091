title: A card that its holder could not play in this battle cannot be promised
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {emperor: [hajr], harkonnen: [truthtrance]}
    treachery: [weather-control, family-atomics, tleilaxu-ghola]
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
  Hajr:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: hajr}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
  Weather Control:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: weather-control}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
  Family Atomics:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: family-atomics}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
  a Ghola with nothing to revive:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: tleilaxu-ghola}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
    - emperor answer: no
    - emperor plan: {leader: bashar}
