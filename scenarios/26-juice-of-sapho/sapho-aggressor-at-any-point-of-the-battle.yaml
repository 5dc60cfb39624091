title: The holder may become the aggressor before its plan, after it, or after the reveal, and the card is gone though it wins
cites:
  - juice-of-sapho.aggressor.window
  - juice-of-sapho.not-a-plan-card
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
steps:
  - fremen fight: {in: sietch-tabr, against: emperor}
branches:
  after its own plan:
    - emperor plan: {leader: captain-aramsham}
    - until: {prompt: plan}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - fremen plan: {leader: otheym}
    - until: {prompt: fight}
    - expect:
        emperor: {battle.winner: emperor, hand: [truthtrance]}  # 5 against 5
  after the opposing plan:
    - fremen plan: {leader: otheym}
    - until: {prompt: plan}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - emperor plan: {leader: captain-aramsham}
    - until: {prompt: fight}
    - expect:
        emperor: {battle.winner: emperor, hand: [truthtrance]}  # 5 against 5
  after the reveal:
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}
    - until: {prompt: aggressor}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - until: {prompt: fight}
    - expect:
        emperor: {battle.winner: emperor, hand: [truthtrance]}  # 5 against 5
