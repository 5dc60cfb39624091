title: The order of choosing battles cannot be changed while a battle is being fought
cites:
  - juice-of-sapho.battle-order
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
steps:
  - fremen fight: {in: sietch-tabr, against: emperor}
  - emperor juice-of-sapho: {mode: first, scope: battle-order}
    refused: juice-of-sapho.battle-order
  - expect:
      emperor: {hand: [truthtrance, juice-of-sapho]}
