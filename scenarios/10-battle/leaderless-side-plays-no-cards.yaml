title: Without a leader not even a worthless card can be played, in either slot
cites:
  - battle.no-leader-no-cards: revised-2.3 p9
from: ../openings/emperor-has-one-leader-left.yaml
deal:
  hands: {emperor: [kulon]}
steps:
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: arrakeen}
  - emperor move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {weapon: kulon}
    refused: battle.no-leader-no-cards
  - emperor plan: {defense: kulon}
    refused: battle.no-leader-no-cards
  - emperor plan: {dial: 0}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - expect:
      emperor: {hand: [kulon], leaders: [bashar], battle.winner: harkonnen}
