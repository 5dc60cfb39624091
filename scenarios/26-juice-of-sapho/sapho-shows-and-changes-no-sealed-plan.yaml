title: A sealed plan stays sealed and binding when the aggressor changes
cites:
  - juice-of-sapho.aggressor.nothing-else-changes
  - juice-of-sapho.secrecy
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
steps:
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: otheym}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
  - expect:
      emperor: {battle.plans.fremen.leader: hidden, battle.in: sietch-tabr, battle.aggressor: emperor, prompt.name: plan, prompt.factions: [emperor]}
  - fremen plan: {leader: stilgar}
    refused: [battle.reveal, battle.plan-secret]
  - emperor plan: {leader: captain-aramsham}
  - expect:
      public: {battle.plans.fremen.leader: otheym, battle.winner: emperor}
