title: A faction that has promised its one shipment must answer a second Truthtrance to match
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {atreides: [truthtrance], guild: [truthtrance]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides truthtrance: {ask: emperor, whether: {will-ship-to: carthag}}
  - emperor answer: yes
branches:
  the same territory:
    - guild truthtrance: {ask: emperor, whether: {will-ship-to: carthag}}
    - emperor answer: no
      refused: card.truthtrance.binding
    - emperor answer: yes
  another territory:
    - guild truthtrance: {ask: emperor, whether: {will-ship-to: sietch-tabr}}
    - emperor answer: yes
      refused: card.truthtrance.binding
    - emperor answer: no
