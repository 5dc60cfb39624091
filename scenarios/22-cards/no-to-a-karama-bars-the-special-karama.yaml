title: A side that has promised to play no Karama in this battle cannot use its special Karama either
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [karama], harkonnen: [truthtrance]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - until: {prompt: prescience}
branches:
  no:
    - harkonnen truthtrance: {ask: atreides, whether: {will-play: karama}}
    - atreides answer: no
    - atreides special-karama: {see: harkonnen}
      refused: card.truthtrance.binding
  yes:
    - harkonnen truthtrance: {ask: atreides, whether: {will-play: karama}}
    - atreides answer: yes
    - atreides special-karama: {see: harkonnen}
    - harkonnen plan: {leader: feyd-rautha}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        atreides: {hand: [], battle.winner: harkonnen}
