title: Under lapses a faction may bid away a promised fare and need not claim charity for it, but may not move before the shipment
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  rulings: {breaking-a-commitment: lapses}
  deal:
    hands: {emperor: [truthtrance], atreides: [shield]}
steps:
  - until: charity
branches:
  the fare is bid away:
    - emperor truthtrance: {ask: atreides, whether: {will-ship-to: carthag}}
    - atreides answer: yes
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 10
    - until: battle
    - expect:
        atreides: {spice: 0, board.carthag.atreides: 0}
  charity is not claimed:
    - atreides bribe: {to: emperor, spice: 10}
    - emperor truthtrance: {ask: atreides, whether: {will-ship-to: carthag}}
    - atreides answer: yes
    - until: battle
    - expect:
        atreides: {spice: 0, board.carthag.atreides: 0}
  a move before the shipment:
    - emperor truthtrance: {ask: atreides, whether: {will-ship-to: carthag}}
    - atreides answer: yes
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
      refused: card.truthtrance.binding
  a shipment that was denied:
    - emperor truthtrance: {ask: atreides, whether: {will-ship-to: carthag}}
    - atreides answer: no
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
      refused: card.truthtrance.binding
  a claim that was denied:
    - atreides bribe: {to: emperor, spice: 10}
    - emperor truthtrance: {ask: atreides, whether: {will-claim-charity: true}}
    - atreides answer: no
    - until: {prompt: charity, faction: atreides}
    - atreides claim-charity:
      refused: card.truthtrance.binding
  a claim that was promised:
    - atreides bribe: {to: emperor, spice: 10}
    - emperor truthtrance: {ask: atreides, whether: {will-claim-charity: true}}
    - atreides answer: yes
    - until: {prompt: charity, faction: atreides}
    - atreides done:
      refused: [card.truthtrance.binding, charity-order.truthtrance]
