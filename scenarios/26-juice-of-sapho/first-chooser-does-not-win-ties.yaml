title: A holder who chooses battles first still loses a tie to a faction earlier in storm order
cites:
  - juice-of-sapho.battle-order.not-aggressor
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
steps:
  - emperor juice-of-sapho: {mode: first, scope: battle-order}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: captain-aramsham}
  - fremen plan: {leader: otheym}
  - expect:
      public: {battle: {aggressor: fremen, winner: fremen}}  # 5 against 5
