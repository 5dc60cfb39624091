title: A tie is decided by Juice of Sapho only where it has changed the aggressor
cites:
  - juice-of-sapho.aggressor: rulebook p10
  - battle.tie
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
steps:
  - fremen fight: {in: sietch-tabr, against: emperor}
branches:
  it stays in the hand:
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}  # 5 against 5
    - until: {prompt: fight}
      applies: [battle.tie]
      without: [juice-of-sapho.aggressor]
    - expect:
        public: {battle.winner: fremen}
  it is played:
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}
    - until: {prompt: fight}
      applies: [battle.tie, juice-of-sapho.aggressor]
    - expect:
        public: {battle.winner: emperor}
