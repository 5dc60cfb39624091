title: A side whose five leaders are dead must field its Cheap Hero
cites:
  - battle.leader-required: rulebook p10
  - card.cheap-hero: rulebook p10
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  hands: {emperor: [cheap-hero]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {dial: 2}
    refused: battle.leader-required
  - emperor plan: {leader: cheap-hero, dial: 2}
  - atreides plan: {leader: duncan-idaho}
  - expect:
      public: {battle.winner: emperor}
      emperor: {hand: []}
