title: A Cheap Hero that beats a side with no leader is discarded all the same
cites:
  - card.cheap-hero: rulebook p10
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  hands: {harkonnen: [cheap-hero]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {dial: 0}
  - harkonnen plan: {leader: cheap-hero, dial: 1}
  - expect:
      harkonnen: {battle.winner: harkonnen, hand: [chaumas]}
