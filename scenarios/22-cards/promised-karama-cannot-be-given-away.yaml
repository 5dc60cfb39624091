title: A promised Karama cannot be given away, or held back past its last window
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [karama], atreides: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - until: {prompt: prescience}
  - atreides truthtrance: {ask: emperor, whether: {will-play: karama}}
  - emperor answer: yes
branches:
  it is given away:
    - until: {prompt: prescience}
    - emperor distrans: {card: karama, to: richese}
      refused: card.truthtrance.binding
  every window goes by:
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        emperor: {hand: [distrans]}
