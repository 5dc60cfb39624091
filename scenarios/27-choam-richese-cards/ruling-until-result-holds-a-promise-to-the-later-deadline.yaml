title: Under the rulings until-result and until-plans-revealed a promise about the card holds until its later deadline
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  rulings: {portable-snooper-deadline: until-result, residual-poison-deadline: until-plans-revealed}
  deal:
    hands: {atreides: [truthtrance], emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  no snooper is promised:
    - atreides truthtrance: {ask: emperor, whether: {will-play: poison-defense}}
    - emperor answer: no
    - atreides plan: {leader: duncan-idaho}
    - emperor plan: {leader: hasimir-fenring}
    - until: {prompt: aggressor}
    - emperor portable-snooper:
      refused: card.truthtrance.binding
  residual poison is promised after the opposing plan:
    - atreides plan: {leader: thufir-hawat}
    - atreides truthtrance: {ask: emperor, whether: {will-play: residual-poison}}
    - emperor answer: yes
    - emperor plan: {leader: hasimir-fenring}
      refused: card.truthtrance.binding
  residual poison is promised after its own plan:
    - emperor plan: {leader: hasimir-fenring}
    - atreides truthtrance: {ask: emperor, whether: {will-play: residual-poison}}
    - emperor answer: yes
    - emperor residual-poison
    - expect:
        emperor: {hand: [kulon, portable-snooper]}
