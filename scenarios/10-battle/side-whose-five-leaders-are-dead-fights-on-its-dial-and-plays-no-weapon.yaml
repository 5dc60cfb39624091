title: A side whose five leaders are dead fights on its dial and plays no weapon
cites:
  - battle.no-leader-announced: rulebook p10
  - battle.no-leader-no-cards: revised-2.3 p9
  - battle.total
  - battle.traitor.call: rulebook p11
  - battle.traitor.wins: rulebook p11
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  hands: {emperor: [lasgun]}
  traitors: {emperor: [thufir-hawat]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - expect:
      harkonnen: {battle.plans.emperor.leader: none}
  - emperor plan: {dial: 2, weapon: lasgun}
    refused: battle.no-leader-no-cards
  - emperor plan: {dial: 2}
branches:
  it wins, and the weapon against it kills nobody:
    - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
    - expect:
        public: {battle.winner: emperor}
        emperor: {spice: 1, hand: [lasgun]}
        atreides: {hand: []}
  it loses and pays nothing:
    - atreides plan: {leader: gurney-halleck, weapon: crysknife}
    - expect:
        public: {battle.winner: atreides, board.arrakeen.emperor: 0}
        emperor: {hand: [lasgun]}
        atreides: {dead-leaders: []}
  it calls a traitor:
    - atreides plan: {leader: thufir-hawat}
    - emperor call-traitor
    - expect:
        public: {battle.winner: emperor, board.arrakeen.emperor: 4, board.arrakeen.atreides: 0}
        emperor: {spice: 6}
