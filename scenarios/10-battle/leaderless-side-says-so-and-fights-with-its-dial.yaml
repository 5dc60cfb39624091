title: A side with nobody to lead it is known to all and can still win on its dial
cites:
  - battle.no-leader-announced: rulebook p10
from: ../openings/emperor-has-one-leader-left.yaml
deal:
  hands: {emperor: [shield]}
steps:
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: arrakeen}
  - emperor move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - emperor fight: {in: carthag, against: harkonnen}
  - expect:
      public: {prompt.name: plan, battle.plans: {emperor.leader: none, harkonnen.leader: hidden}}
  - emperor plan: {dial: 2}
  - expect:
      harkonnen: {battle.plans.emperor: {leader: none, dial: hidden}}
branches:
  a tie:
    - harkonnen plan: {leader: captain-iakin-nefud}
    - expect:
        public: {battle.winner: emperor, board.carthag.harkonnen: 0}
  one more:
    - harkonnen plan: {leader: piter-de-vries}
    - expect:
        public: {battle.winner: harkonnen, board.carthag.emperor: 0}
