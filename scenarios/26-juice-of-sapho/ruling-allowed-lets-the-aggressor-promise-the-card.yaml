title: Under the ruling allowed a holder who is already the aggressor may promise to play the card, and must
cites:
  - card.truthtrance.binding: faq-2020 p8
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-no-op: allowed}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - fremen truthtrance: {ask: emperor, whether: {will-play: juice-of-sapho}}
  - emperor answer: yes
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: duncan-idaho}
  - until: collection
  - expect:
      emperor: {hand: [truthtrance]}
