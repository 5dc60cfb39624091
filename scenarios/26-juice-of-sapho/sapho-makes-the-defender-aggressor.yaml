title: Before or after the plans, the holder becomes the aggressor of one battle and wins its tie
cites:
  - juice-of-sapho.aggressor: rulebook p10
  - juice-of-sapho.aggressor.window
  - juice-of-sapho.not-a-plan-card
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
steps:
  - fremen fight: {in: sietch-tabr, against: emperor}
branches:
  unplayed:
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}  # 5 against 5
    - expect:
        public: {battle.aggressor: fremen, battle.winner: fremen}
  before the plans:
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - expect:
        public: {battle.aggressor: emperor, discards.treachery: juice-of-sapho}
        emperor: {hand: [truthtrance]}
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}
    - expect:
        public: {battle.winner: emperor, board.sietch-tabr: {emperor: 2, fremen: 0}, prompt.name: fight, prompt.factions: [richese]}
        emperor: {hand: [truthtrance]}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.aggressor: richese, battle.winner: richese}
  at the last chance:
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}
    - until: {prompt: aggressor}
    - expect:
        public: {prompt.name: aggressor, prompt.factions: [fremen, emperor], battle.plans.fremen.leader: otheym}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - until: {prompt: fight}
    - expect:
        public: {battle.winner: emperor, board.sietch-tabr: {emperor: 2, fremen: 0}}
  it wins only a tie:
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - fremen plan: {leader: chani}
    - emperor plan: {leader: captain-aramsham}  # 6 against 5
    - expect:
        public: {battle.aggressor: emperor, battle.winner: fremen}
  not after the result:
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
      refused: [juice-of-sapho.aggressor.window, juice-of-sapho.scope]
    - expect:
        public: {battle.winner: fremen}
