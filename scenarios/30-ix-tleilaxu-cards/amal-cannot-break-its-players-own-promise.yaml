title: A faction that has promised a shipment cannot play an Amal that would take its last spice
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {atreides: [amal], emperor: [truthtrance]}
    treachery: [shield]
steps:
  - until: {prompt: bid, faction: atreides}
branches:
  with one spice:
    - atreides bid: 9
    - until: shipment
    - emperor truthtrance: {ask: atreides, whether: {will-ship-to: carthag}}
    - atreides answer: yes
    - atreides amal:
      refused: card.truthtrance.binding
  with two:
    - atreides bid: 8
    - until: shipment
    - emperor truthtrance: {ask: atreides, whether: {will-ship-to: carthag}}
    - atreides answer: yes
    - atreides amal
    - expect:
        atreides: {spice: 1}
