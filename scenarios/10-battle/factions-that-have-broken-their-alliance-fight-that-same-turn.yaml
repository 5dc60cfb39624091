title: Factions that have broken their alliance fight that same turn
cites:
  - battle.required: rulebook p10
  - alliance.break: rulebook p12
from: ../openings/new-allies-share-pasty-mesa-basic.yaml
deal:
  spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 3, prompt: nexus}
  - atreides break-alliance
  - until: {prompt: fight}
  - emperor fight: {in: pasty-mesa, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      public: {battle.winner: emperor, board.pasty-mesa.atreides: 0, board.pasty-mesa.emperor: 2}
