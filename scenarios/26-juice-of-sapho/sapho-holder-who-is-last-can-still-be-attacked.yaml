title: Others may choose to fight a holder who chooses last
cites:
  - juice-of-sapho.battle-order
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
steps:
  - emperor juice-of-sapho: {mode: last, scope: battle-order}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: jamis}
  - emperor plan: {leader: captain-aramsham}
  - richese fight: {in: habbanya-sietch, against: atreides}
  - richese plan: {leader: talis-balt}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      public: {phase: collection, board.sietch-tabr.emperor: 2}
