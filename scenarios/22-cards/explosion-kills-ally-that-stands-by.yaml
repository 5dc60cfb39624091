title: An explosion kills an ally that stands by, and ends every battle in that territory
cites:
  - card.lasgun.explosion-territory: rulebook p22
  - card.lasgun.explosion
from: ../openings/new-allies-share-pasty-mesa-basic.yaml
deal:
  hands: {harkonnen: [lasgun, shield]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: pasty-mesa@6}
  - until: {prompt: fight}
  - emperor fight: {in: pasty-mesa, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
  - expect:
      public:
        phase: collection
        battle.winner: none
        board.pasty-mesa.emperor: 0
        board.pasty-mesa.atreides: 0
        board.pasty-mesa.harkonnen: 0
      atreides: {tanks: 3, dead-leaders: []}
