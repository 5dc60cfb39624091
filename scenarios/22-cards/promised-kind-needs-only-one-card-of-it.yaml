title: Of two cards of a promised kind either may be given away, unless the promise named it
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [crysknife], harkonnen: [truthtrance, truthtrance]}
    treachery: [stunner]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  the kind was promised:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: projectile-weapon}}
    - emperor answer: yes
    - emperor distrans: {card: crysknife, to: richese}
    - emperor plan: {leader: bashar}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, weapon: stunner}
  the card was promised:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: yes
    - emperor distrans: {card: crysknife, to: richese}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, weapon: stunner}
      refused: card.truthtrance.binding
  the kind was promised, and one card of it denied:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: projectile-weapon}}
    - emperor answer: yes
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: no
    - emperor distrans: {card: stunner, to: richese}
      refused: card.truthtrance.binding
    - emperor distrans: {card: crysknife, to: richese}
