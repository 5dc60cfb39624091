title: A Truthtrance answer cannot contradict what was disclosed to Prescience
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [crysknife], atreides: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: weapon
branches:
  a weapon was disclosed:
    - emperor disclose: crysknife
    - atreides truthtrance: {ask: emperor, whether: {will-play: projectile-weapon}}
    - emperor answer: no
      refused: [card.truthtrance.binding, card.truthtrance]
    - emperor answer: yes
  none was disclosed:
    - emperor disclose: none
    - atreides truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: yes
      refused: [card.truthtrance.binding, card.truthtrance]
    - emperor answer: no
