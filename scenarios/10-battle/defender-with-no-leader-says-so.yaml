title: A defender with no leader says so, plays no defense and loses a tie
cites:
  - battle.no-leader-announced: rulebook p10
  - battle.no-leader-no-cards: revised-2.3 p9
  - battle.tie
  - battle.total
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  storm: [2, 2, 2, 2, 2, 2]
  hands: {emperor: [shield]}
steps:
  - until: {turn: 7, phase: shipment, faction: emperor}  # the storm is in sector 13, past the Emperor's circle
  - emperor ship: {forces: 4, to: carthag}
  - until: {prompt: fight}
  - harkonnen fight: {in: carthag, against: emperor}
  - expect:
      public: {battle.plans.emperor.leader: none}
  - emperor plan: {dial: 2, defense: shield}
    refused: battle.no-leader-no-cards
  - emperor plan: {dial: 2}
branches:
  a tie:
    - harkonnen plan: {leader: captain-iakin-nefud}
    - expect:
        public: {battle.winner: harkonnen, board.carthag.emperor: 0}
        emperor: {hand: [shield]}
  one more:
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
    - expect:
        public: {battle.winner: emperor, board.carthag.harkonnen: 0}
        emperor: {spice: 1, hand: [shield]}
