title: Where commitments lapse a promised card may be given away or left unplayed, but a plan or card that contradicts the answer is refused
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  rulings: {breaking-a-commitment: lapses}
  deal:
    hands: {emperor: [crysknife], harkonnen: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  a promised weapon is given away:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: yes
    - emperor plan: {leader: bashar}
      refused: card.truthtrance.binding
    - emperor distrans: {card: crysknife, to: richese}
    - emperor plan: {leader: bashar}
  a promised Distrans is not played:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: distrans}}
    - emperor answer: yes
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        emperor: {hand: [crysknife, distrans], battle.winner: harkonnen}
  a denied Distrans:
    - harkonnen truthtrance: {ask: emperor, whether: {will-play: distrans}}
    - emperor answer: no
    - emperor distrans: {card: crysknife, to: richese}
      refused: card.truthtrance.binding
