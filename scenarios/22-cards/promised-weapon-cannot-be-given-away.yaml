title: A side that has promised a kind of weapon or a worthless card cannot give away its only one
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [chaumas], harkonnen: [truthtrance]}
    treachery: [crysknife, kulon]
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
  a poison weapon:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: poison-weapon}}
    - emperor answer: yes
    - emperor distrans: {card: chaumas, to: richese}
      refused: card.truthtrance.binding
    - emperor distrans: {card: crysknife, to: richese}
  a projectile weapon:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: projectile-weapon}}
    - emperor answer: yes
    - emperor distrans: {card: crysknife, to: richese}
      refused: card.truthtrance.binding
    - emperor distrans: {card: kulon, to: richese}
  a worthless card:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: worthless}}
    - emperor answer: yes
    - emperor distrans: {card: kulon, to: richese}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, weapon: chaumas}
      refused: card.truthtrance.binding
    - emperor plan: {leader: bashar, weapon: chaumas, defense: kulon}
  a card that it has promised not to play may go:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: poison-weapon}}
    - emperor answer: no
    - emperor distrans: {card: chaumas, to: richese}
    - expect:
        emperor: {hand: [crysknife, kulon]}
