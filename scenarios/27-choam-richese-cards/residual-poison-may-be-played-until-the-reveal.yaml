title: Under the ruling until-plans-revealed Residual Poison may follow a plan or a disclosed leader, and a plan whose leader dies is made again
cites:
  - residual-poison.kill
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  rulings: {residual-poison-deadline: until-plans-revealed}
  deal:
    blind: [lady-jessica]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  the leader of the sealed plan dies:
    - atreides plan: {leader: lady-jessica}
    - emperor residual-poison
    - expect:
        atreides: {dead-leaders: [lady-jessica]}
        public: {prompt: {name: plan, factions: [emperor, atreides]}}
    - atreides plan: {leader: duncan-idaho}
    - emperor plan: {leader: caid}  # 3 against 2
    - expect:
        public: {battle.winner: emperor}
  another leader dies:
    - atreides plan: {leader: thufir-hawat}
    - emperor residual-poison
    - expect:
        atreides: {dead-leaders: [lady-jessica]}
        public: {prompt: {name: plan, factions: [emperor]}}
    - emperor plan: {leader: caid}  # 3 against 5
    - expect:
        public: {battle.winner: atreides}
  after its own plan:
    - emperor plan: {leader: caid}
    - emperor residual-poison
    - expect:
        atreides: {dead-leaders: [lady-jessica]}
        public: {prompt: {name: plan, factions: [atreides]}}
  after its own leader is disclosed:
    - atreides prescience: leader
    - emperor disclose: bashar
    - emperor residual-poison
    - expect:
        atreides: {dead-leaders: [lady-jessica]}
  not after the reveal:
    - atreides plan: {leader: lady-jessica}
    - emperor plan: {leader: caid}
    - until: {prompt: call-traitor}
    - emperor residual-poison:
      refused: residual-poison.kill
