title: A side whose last leader has already fought in a territory must field it there again
cites:
  - battle.leader-required: rulebook p10
  - battle.leader-one-territory: rulebook p10
from: ../openings/emperor-has-one-leader-left.yaml
deal:
  storm: [2, 2, 2, 2, 2, 2]
branches:
  as aggressor:
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: imperial-basin@10}
    - emperor done
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
    - atreides done
    - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@10}
    - until: {prompt: fight}
    - emperor fight: {in: imperial-basin, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: dr-wellington-yueh}
    - emperor fight: {in: imperial-basin, against: harkonnen}
    - emperor plan: {dial: 1}
      refused: battle.leader-required
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        public: {battle.winner: emperor}  # 2 against 1
  as defender:
    - until: {turn: 7, phase: shipment, faction: atreides}  # the storm is in sector 13, past the Emperor's circle
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
    - atreides done
    - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@10}
    - harkonnen done
    - emperor ship: {forces: 3, to: imperial-basin@10}
    - until: {prompt: fight}
    - atreides fight: {in: imperial-basin, against: emperor}
    - atreides plan: {leader: dr-wellington-yueh}
    - emperor plan: {leader: bashar}
    - harkonnen fight: {in: imperial-basin, against: emperor}
    - emperor plan: {dial: 1}
      refused: battle.leader-required
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        public: {battle.winner: emperor}  # 2 against 1
