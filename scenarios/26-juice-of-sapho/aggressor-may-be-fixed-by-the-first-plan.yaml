title: Under the ruling before-plans the holder may become the aggressor only until either plan is sealed
cites:
  - juice-of-sapho.aggressor.window
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
rulings: {sapho-aggressor-deadline: before-plans}
steps:
  - fremen fight: {in: sietch-tabr, against: emperor}
branches:
  before the plans:
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}  # 5 against 5
    - expect:
        public: {battle.winner: emperor}
  after its own plan:
    - emperor plan: {leader: captain-aramsham}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
      refused: juice-of-sapho.aggressor.window
  after the opposing plan:
    - fremen plan: {leader: otheym}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
      refused: juice-of-sapho.aggressor.window
  after the reveal:
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}
    - until: {prompt: aggressor}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
      refused: juice-of-sapho.aggressor.window
    - until: {prompt: fight}
    - expect:
        public: {battle.winner: fremen}
