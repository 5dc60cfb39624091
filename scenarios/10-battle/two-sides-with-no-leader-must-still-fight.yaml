title: Two sides that have no leader between them must still fight, on their dials alone
cites:
  - battle.required: rulebook p10
  - battle.total
  - battle.tie
from: ../openings/emperor-has-one-leader-left.yaml
steps:
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - atreides done
  - harkonnen ship: {forces: 1, to: sietch-tabr}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@10}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - atreides fight: {in: sietch-tabr, against: harkonnen}
  - atreides plan: {leader: lady-jessica, weapon: crysknife}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides fight: {in: imperial-basin, against: harkonnen}
  - atreides plan: {leader: gurney-halleck, weapon: crysknife}
  - harkonnen plan: {leader: beast-rabban}
  - until: {turn: 4, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - atreides done
  - harkonnen ship: {forces: 1, to: sietch-tabr}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@10}
  - until: {prompt: fight}
  - atreides fight: {in: sietch-tabr, against: harkonnen}
  - atreides plan: {leader: lady-jessica, weapon: crysknife}
  - harkonnen plan: {leader: piter-de-vries}
  - atreides fight: {in: imperial-basin, against: harkonnen}
  - atreides plan: {leader: gurney-halleck, weapon: crysknife}
  - harkonnen plan: {leader: captain-iakin-nefud}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
  - harkonnen plan: {leader: umman-kudu, dial: 2}  # they hold Carthag, and lose their fifth leader
  - until: {turn: 5, phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: habbanya-sietch}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: habbanya-sietch}
  - until: {prompt: fight}
  - emperor done:
    refused: battle.required
  - emperor fight: {in: habbanya-sietch, against: harkonnen}
  - expect:
      public: {battle.plans: {emperor.leader: none, harkonnen.leader: none}}
  - emperor plan: {dial: 0}
branches:
  neither dials anything:
    - harkonnen plan: {dial: 0}
    - expect:
        public: {battle.winner: emperor, board.habbanya-sietch: {emperor: 4, harkonnen: 0}}
  the defender dials one:
    - harkonnen plan: {dial: 1}
    - expect:
        public: {battle.winner: harkonnen, board.habbanya-sietch.emperor: 0}
